kind: VPNConnectionRoute
about: A static route from a virtual private gateway into a VPN connection.
like: association
identity: { form: "{destinationCidrBlock}:{vpnConnectionId}", canonical: canonical_route }
this: { VpnConnectionId: "{key.vpnConnectionId}", DestinationCidrBlock: "{key.destinationCidrBlock}" }
create: CreateVpnConnectionRoute
read: { call: DescribeVpnConnections, filter: vpn-connection-id, value: "{key.vpnConnectionId}", match: vpnConnectionId,
    part: routes, where: not item.state = deleted, pick: pick_route }
states: { at: state, busy: pending, deleting: deleting, unready: pending }
import: { under: VPNConnection, call: DescribeVpnConnections, with: { VpnConnectionId.0: "{id}" },
    gone: InvalidVpnConnectionID.NotFound, at: routes, name: "{item.destinationCidrBlock}:{id}" }
delete: { call: DeleteVpnConnectionRoute, gone: [InvalidRoute.NotFound, InvalidVpnConnectionID.NotFound] }
fields:
  vpnConnectionId: { text: "{key.vpnConnectionId}" }
  destinationCidrBlock: { format: check_cidr4, normal: normal_cidr }
