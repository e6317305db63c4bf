# A network interface's part in a multicast group.
like: [association, multicast_entry]
identity: { form: "{transitGatewayMulticastDomainId}/{groupIpAddress}/{networkInterfaceId}" }
read: { call: SearchTransitGatewayMulticastGroups, filter: group-ip-address, value: "{key.groupIpAddress}",
    match: groupIpAddress }
import: { call: SearchTransitGatewayMulticastGroups, name: "{id}/{item.groupIpAddress}/{item.networkInterfaceId}" }
delete: { with: { GroupIpAddress: "{key.groupIpAddress}", NetworkInterfaceIds.0: "{key.networkInterfaceId}" } }
fields: { networkInterfaceId: { send: NetworkInterfaceIds.0 } }
