kind: VPNGatewayAttachment
about: Attaches a virtual private gateway to a VPC. The gateway's own object must leave its vpcId out.
like: member
is: [part]
identity: { by: key, derive: vpn_attachment_id }
this: { VpnGatewayId: "{key.vpnGatewayId}", VpcId: "{key.vpcId}" }
create: AttachVpnGateway
read: { call: DescribeVpnGateways, filter: vpn-gateway-id, value: "{key.vpnGatewayId}", match: vpnGatewayId,
    part: attachments, where: "item.vpcId = {key.vpcId}" }
states: { at: state, busy: attaching, deleting: detaching, gone: detached, unready: attaching }
delete: { call: DetachVpnGateway, gone: [InvalidVpnGatewayAttachment.NotFound, InvalidVpnGatewayID.NotFound] }
key: [vpnGatewayId, vpcId]
fields: { vpnGatewayId: { text: "{key.vpnGatewayId}" } }
