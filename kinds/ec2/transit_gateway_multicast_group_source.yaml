kind: TransitGatewayMulticastGroupSource
about: Lets a network interface send to a multicast group, in a domain with staticSourcesSupport.
like: multicast_group
create: RegisterTransitGatewayMulticastGroupSources
read: { where: "item.networkInterfaceId = {key.networkInterfaceId} and item.groupSource and not item.sourceType = igmp" }
import: { only: item.groupSource, except: { service: item.sourceType = igmp } }
delete: { call: DeregisterTransitGatewayMulticastGroupSources,
    gone: [InvalidTransitGatewayMulticastDomainId.NotFound, TransitGatewayMulticastGroupSource.NotFound] }
