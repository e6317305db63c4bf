# What Subnet and DefaultSubnet share.
like: [tagged, lambda_interfaces]
identity: { by: aws, prefix: subnet-, at: subnetId }
this: { SubnetId: "{id}" }
read: { call: DescribeSubnets, filter: subnet-id }
states: { at: state, busy: pending, failed: [failed, failed-insufficient-capacity, unavailable] }
reads:
  interfaces: { filter: subnet-id }
  # GuardDuty's endpoint may have an interface here, which would block the delete.
  endpoints: { call: DescribeVpcEndpoints, filter: vpc-id, value: "{raw.interfaces.0.vpcId}", match: vpcId,
      if: deleting, denied: UnauthorizedOperation, dispensable: true }
delete: { call: DeleteSubnet, gone: [InvalidSubnetID.NotFound, InvalidSubnetId.NotFound] }
tags: { type: subnet }
update:
  ipv6:
    fields: [ipv6CidrBlock]
    rules:
      # A range cannot go while new interfaces draw from it. The switch's own update turns it on again.
      - { if: have.ipv6CidrBlockAssociationId and have.assignIpv6AddressOnCreation, call: ModifySubnetAttribute,
          with: { AssignIpv6AddressOnCreation.Value: "false" }, idempotent: true }
      - { if: raw.ipv6CidrBlockAssociationSet.ipv6CidrBlockState.state = associating|disassociating, wait: true }
      - { if: have.ipv6CidrBlockAssociationId, call: DisassociateSubnetCidrBlock,
          with: { AssociationId: "{have.ipv6CidrBlockAssociationId}" } }
      - { if: new, call: AssociateSubnetCidrBlock, with: { Ipv6CidrBlock: "{new}" } }
  attribute:
    call: ModifySubnetAttribute
    fields: [assignIpv6AddressOnCreation, mapPublicIpOnLaunch, enableDns64, privateDnsHostnameTypeOnLaunch,
      enableResourceNameDnsARecordOnLaunch, enableResourceNameDnsAaaaRecordOnLaunch]
  # Position 0 means none, which is said by disabling the present one.
  lni:
    fields: [enableLniAtDeviceIndex]
    rules:
      - { if: new, call: ModifySubnetAttribute, send: true }
      - { call: ModifySubnetAttribute, with: { DisableLniAtDeviceIndex.Value: true }, idempotent: true }
  outpost: { call: ModifySubnetAttribute, shape: shape_outpost, together: true,
      fields: [mapCustomerOwnedIpOnLaunch, customerOwnedIpv4Pool] }
calls:
  ModifyVpcEndpoint: { with: { RemoveSubnetId.0: "{id}" }, gone: InvalidVpcEndpointId.NotFound, idempotent: true }
beforeDelete: [clear_guardduty_subnet, clear_lambda_interfaces]
immutable: [vpcId, cidrBlock, availabilityZone, availabilityZoneId, outpostArn, ipv6Native, ipv4IpamPoolId,
  ipv4NetmaskLength, ipv6IpamPoolId, ipv6NetmaskLength]
notLateInit: [availabilityZoneId]
volatile: [ipv6CidrBlock]
unreadable: [ipv4IpamPoolId, ipv4NetmaskLength, ipv6IpamPoolId, ipv6NetmaskLength]
anyRegion: [ipv4IpamPoolId]
enum: [privateDnsHostnameTypeOnLaunch]
oneOf: { range: [cidrBlock, ipv4NetmaskLength], zone: [availabilityZone, availabilityZoneId] }
unset:
  clear: [outpostArn, ipv6Native, ipv6CidrBlock, assignIpv6AddressOnCreation, mapPublicIpOnLaunch, enableDns64,
    enableResourceNameDnsARecordOnLaunch, enableResourceNameDnsAaaaRecordOnLaunch, enableLniAtDeviceIndex,
    mapCustomerOwnedIpOnLaunch, customerOwnedIpv4Pool]
  aws: [cidrBlock, availabilityZone, availabilityZoneId, ipv4IpamPoolId, ipv4NetmaskLength, ipv6IpamPoolId,
    ipv6NetmaskLength, privateDnsHostnameTypeOnLaunch]
fields:
  arn: { text: "arn:{partition}:ec2:{region}:{raw.ownerId}:subnet/{id}" }
  cidrBlock: { format: check_cidr4, normal: normal_cidr }
  ipv6Native ipv4NetmaskLength ipv6NetmaskLength: { omitZero: true }
  ipv6CidrBlock: { read: read_ipv6_block, format: check_cidr6, normal: normal_cidr }
  ipv6CidrBlockAssociationId: { read: read_ipv6_association }
  privateDnsHostnameTypeOnLaunch: { from: privateDnsNameOptionsOnLaunch.hostnameType }
  enableResourceNameDnsARecordOnLaunch: { from: privateDnsNameOptionsOnLaunch.enableResourceNameDnsARecord }
  enableResourceNameDnsAaaaRecordOnLaunch: { from: privateDnsNameOptionsOnLaunch.enableResourceNameDnsAAAARecord }
