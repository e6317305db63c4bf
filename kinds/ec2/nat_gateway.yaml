kind: NATGateway
about: Lets private subnets open connections to the outside.
like: tagged
identity: { by: aws, prefix: nat-, at: natGatewayId }
this: { NatGatewayId: "{id}" }
create:
  call: CreateNatGateway
  id: "{reply.natGateway.natGatewayId}"
  shape: shape_new_gateway
  reads:
    subnet: { call: DescribeSubnets, filter: subnet-id, value: "{want.subnetId}", match: subnetId,
        if: not want.availabilityMode = regional and not want.connectivityType = private }
    internet: { call: DescribeInternetGateways, filter: attachment.vpc-id, value: "{raw.subnet.0.vpcId}",
        match: attachmentSet.vpcId }
# AWS would accept the create and fail it minutes later, and objects that are applied together come in any order.
beforeCreate:
  - if: raw.subnet and not raw.internet
    refuse: a public gateway needs an internet gateway, and {raw.subnet.0.vpcId} has none yet
read: { call: DescribeNatGateways, filter: nat-gateway-id, pick: pick_gateway }
states: { at: state, busy: pending, failed: failed, deleting: deleting, gone: deleted, reason: failureMessage,
    unready: pending }
import: { at: "", except: { ended: not item.state = pending|available }, name: "{item.natGatewayId}" }
delete: { call: DeleteNatGateway, gone: NatGatewayNotFound }
tags: { type: natgateway }
update:
  secondaries: { plan: plan_secondaries,
      fields: [secondaryAllocationIds, secondaryPrivateIpAddresses, secondaryPrivateIpAddressCount] }
  zones: { plan: plan_zones, fields: [availabilityZoneAddress] }
calls:
  AssociateNatGatewayAddress: {}
  DisassociateNatGatewayAddress: {}
  AssignPrivateNatGatewayAddress: {}
  UnassignPrivateNatGatewayAddress: {}
# Beside a list of private addresses, a count of 0 says nothing.
checks: [{ if: "#want.secondaryPrivateIpAddresses > 0", drop: secondaryPrivateIpAddressCount }]
# AWS clears a failed gateway away by itself, within about an hour.
beforeDelete: { if: raw.state = failed, release: true }
onDelete: noData
rights: [iam:CreateServiceLinkedRole@ec2-nat-gateway.amazonaws.com]
needed: [availabilityZoneAddress.allocationIds]
immutable: [availabilityMode, connectivityType, subnetId, vpcId, allocationId, privateIp]
notAdded: [availabilityZoneAddress]
notLateInit: [secondaryPrivateIpAddresses, secondaryPrivateIpAddressCount]
volatile: [privateIp, secondaryPrivateIpAddresses, secondaryPrivateIpAddressCount]
drastic: [availabilityZoneAddress]
unordered: [availabilityZoneAddress]
enum: [availabilityMode, connectivityType]
oneOf: { secondary: [secondaryPrivateIpAddresses, secondaryPrivateIpAddressCount] }
unset:
  clear: [connectivityType, subnetId, allocationId, secondaryAllocationIds, availabilityZoneAddress]
  aws: [availabilityMode, vpcId, privateIp, secondaryPrivateIpAddresses, secondaryPrivateIpAddressCount,
    availabilityZoneAddress.availabilityZone, availabilityZoneAddress.availabilityZoneId]
fields:
  availabilityMode: { otherwise: zonal }
  connectivityType: { otherwise: public }
  allocationId: { from: primary.allocationId }
  privateIp: { send: PrivateIpAddress, from: primary.privateIp }
  secondaryAllocationIds: { read: read_nat_allocations }
  secondaryPrivateIpAddresses: { read: read_nat_ips }
  secondaryPrivateIpAddressCount: { read: read_nat_count, omitZero: true, same: same_count }
  availabilityZoneAddress: { read: read_nat_zones }
  associationId: { from: primary.associationId }
  networkInterfaceId: { from: primary.networkInterfaceId }
  publicIp: { from: primary.publicIp }
  regionalNatGatewayAutoMode: { from: autoProvisionZones }
  regionalNatGatewayAddress: { from: regional }
