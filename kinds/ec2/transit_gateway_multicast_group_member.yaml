kind: TransitGatewayMulticastGroupMember
about: Makes a network interface receive a multicast group's traffic.
like: multicast_group
create: RegisterTransitGatewayMulticastGroupMembers
read: { where: "item.networkInterfaceId = {key.networkInterfaceId} and item.groupMember and not item.memberType = igmp" }
import: { only: item.groupMember, except: { service: item.memberType = igmp } }
delete: { call: DeregisterTransitGatewayMulticastGroupMembers,
    gone: [InvalidTransitGatewayMulticastDomainId.NotFound, TransitGatewayMulticastGroupMember.NotFound] }
