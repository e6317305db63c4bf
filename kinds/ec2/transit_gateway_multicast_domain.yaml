kind: TransitGatewayMulticastDomain
about: A set of subnets that a transit gateway carries multicast between. Deleting it empties it first.
like: transit
identity: { prefix: tgw-mcast-domain-, at: transitGatewayMulticastDomainId }
this: { TransitGatewayMulticastDomainId: "{id}" }
gone: InvalidTransitGatewayMulticastDomainId.NotFound
create: { call: CreateTransitGatewayMulticastDomain,
    id: "{reply.transitGatewayMulticastDomain.transitGatewayMulticastDomainId}" }
read: { call: DescribeTransitGatewayMulticastDomains, filter: transit-gateway-multicast-domain-id, gone: null }
reads:
  groups: { call: SearchTransitGatewayMulticastGroups, list: multicastGroups, if: deleting, dispensable: true }
  subnets: { call: GetTransitGatewayMulticastDomainAssociations, list: multicastDomainAssociations, if: deleting,
      dispensable: true }
findByTag: DescribeTransitGatewayMulticastDomains
# A domain that another account shares is listed too.
import: { at: "", name: "{item.transitGatewayMulticastDomainId}",
    except: { foreign: "checkedAccount and not item.ownerId = {account}" } }
# Those that joined by IGMP cannot be deregistered, and go with their subnet.
beforeDelete:
  - each: raw.groups
    if: item.groupMember and not item.memberType = igmp
    call: DeregisterTransitGatewayMulticastGroupMembers
    with: &interface { GroupIpAddress: "{item.groupIpAddress}", NetworkInterfaceIds.0: "{item.networkInterfaceId}" }
    gone: TransitGatewayMulticastGroupMember.NotFound
  - each: raw.groups
    if: item.groupSource and not item.sourceType = igmp
    call: DeregisterTransitGatewayMulticastGroupSources
    with: *interface
    gone: TransitGatewayMulticastGroupSource.NotFound
  - each: raw.subnets
    if: item.subnet.state = associated
    call: DisassociateTransitGatewayMulticastDomain
    with: { TransitGatewayAttachmentId: "{item.transitGatewayAttachmentId}", SubnetIds.0: "{item.subnet.subnetId}" }
  - { if: raw.subnets.subnet.state = associating|disassociating, wait: true }
delete: DeleteTransitGatewayMulticastDomain
onDelete: noData
tags: { type: transit-gateway-multicast-domain }
fields:
  arn: { member: transitGatewayMulticastDomainArn }
  transitGatewayId: { needed: true, immutable: true }
  autoAcceptSharedAssociations igmpv2Support staticSourcesSupport:
    { under: options, enum: true, immutable: true, otherwise: disable, unset: clear }
