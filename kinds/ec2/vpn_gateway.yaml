kind: VPNGateway
about: A virtual private gateway, which is a VPC's end of VPN connections. Deleting it detaches it first.
like: tagged
identity: { by: aws, prefix: vgw-, at: vpnGatewayId }
this: { VpnGatewayId: "{id}" }
create: { call: CreateVpnGateway, with: { Type: ipsec.1 }, id: "{reply.vpnGateway.vpnGatewayId}" }
read: { call: DescribeVpnGateways, filter: vpn-gateway-id }
states: { at: state, busy: pending, deleting: deleting, gone: deleted }
delete: { call: DeleteVpnGateway, gone: InvalidVpnGatewayID.NotFound }
tags: { type: vpn-gateway }
beforeDelete:
  - &await { if: raw.attachments.state = attaching|detaching, wait: true }
  - &detach { if: has have.vpcId, call: DetachVpnGateway, with: { VpcId: "{have.vpcId}" },
      gone: InvalidVpnGatewayAttachment.NotFound }
onDelete: noData
update:
  attachment:
    fields: [vpcId]
    rules: [*await, *detach, { call: AttachVpnGateway, with: { VpcId: "{want.vpcId}" } }]
afterUpdate: [{ if: want.vpcId and raw.attachments.state = attaching, wait: true }]
immutable: [amazonSideAsn, availabilityZone]
unset: { clear: [availabilityZone], aws: [amazonSideAsn, vpcId] }
fields:
  arn: { text: "arn:{partition}:ec2:{region}:{account}:vpn-gateway/{id}" }
  # AWS does not always report the zone that it was given.
  availabilityZone: { ignoredIf: has raw.vpnGatewayId and not raw.availabilityZone }
  # A value that was only copied from AWS must not undo the work of a VPNGatewayAttachment.
  vpcId: { from: attachments, where: item.state = attach*, read: read_attached_vpc, parent: true, protects: true,
      lateInit: false, volatile: true }
