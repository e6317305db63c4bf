# What VPC and DefaultVPC share.
like: tagged
identity: { by: aws, prefix: vpc-, at: vpcId }
this: { VpcId: "{id}" }
read: { call: DescribeVpcs, filter: vpc-id }
states: { at: state, busy: pending }
reads:
  enableDnsSupport: { call: DescribeVpcAttribute, with: { Attribute: enableDnsSupport }, dispensable: true }
  enableDnsHostnames: { call: DescribeVpcAttribute, with: { Attribute: enableDnsHostnames }, dispensable: true }
  enableNetworkAddressUsageMetrics: { call: DescribeVpcAttribute, with: { Attribute: enableNetworkAddressUsageMetrics },
      dispensable: true }
  # A call takes 200 filter values in all, and these three have one of their own.
  mainTable: { call: DescribeRouteTables, with: { Filter.0.Name: association.main, Filter.0.Value.0: "true" },
      filter: vpc-id, most: 199, where: item.associationSet.main, dispensable: true }
  defaultAcl: { call: DescribeNetworkAcls, with: { Filter.0.Name: default, Filter.0.Value.0: "true" },
      filter: vpc-id, most: 199, dispensable: true }
  defaultGroup: { call: DescribeSecurityGroups, with: { Filter.0.Name: group-name, Filter.0.Value.0: default },
      filter: vpc-id, most: 199, dispensable: true }
  # What GuardDuty may have left, which would block the delete.
  endpoints: { call: DescribeVpcEndpoints, filter: vpc-id, if: deleting, denied: UnauthorizedOperation,
      dispensable: true }
  subnets: { call: DescribeSubnets, filter: vpc-id, if: deleting, denied: UnauthorizedOperation, dispensable: true }
  groups: { call: DescribeSecurityGroups, filter: vpc-id, if: deleting, denied: UnauthorizedOperation,
      dispensable: true }
delete: { call: DeleteVpc, gone: InvalidVpcID.NotFound }
tags: { type: vpc }
update:
  ModifyVpcAttribute: [enableDnsSupport, enableDnsHostnames, enableNetworkAddressUsageMetrics]
  # These fields together describe one block, which is swapped as a whole.
  ipv6:
    together: true
    fields: [assignGeneratedIpv6CidrBlock, ipv6IpamPoolId, ipv6NetmaskLength, ipv6CidrBlock,
      ipv6CidrBlockNetworkBorderGroup]
    rules:
      - { if: new and not want.assignGeneratedIpv6CidrBlock and not want.ipv6IpamPoolId,
          refuse: "{field} needs ipv6IpamPoolId or assignGeneratedIpv6CidrBlock" }
      - { if: raw.ipv6CidrBlockAssociationSet.ipv6CidrBlockState.state = associating|disassociating, wait: true }
      - { if: have.ipv6AssociationId, call: DisassociateVpcCidrBlock,
          with: { AssociationId: "{have.ipv6AssociationId}" } }
      - { if: want.assignGeneratedIpv6CidrBlock or want.ipv6IpamPoolId, call: AssociateVpcCidrBlock,
          shape: shape_ipv6_source, keep: { ipv6Association: "{reply.ipv6CidrBlockAssociation.associationId?}" },
          with: { Ipv6IpamPoolId: "{want.ipv6IpamPoolId?}", Ipv6CidrBlock: "{want.ipv6CidrBlock?}",
            Ipv6CidrBlockNetworkBorderGroup: "{want.ipv6CidrBlockNetworkBorderGroup?}" } }
calls:
  DeleteVpcEndpoints: { gone: InvalidVpcEndpointId.NotFound }
  DeleteSecurityGroup: { gone: InvalidGroup.NotFound }
# Beside a generated block, a stated one can only be a copy of what AWS chose.
checks: [{ if: want.assignGeneratedIpv6CidrBlock, drop: ipv6CidrBlock }]
beforeDelete: clear_guardduty_vpc
immutable: [cidrBlock, ipv4IpamPoolId, ipv4NetmaskLength]
notLateInit: [cidrBlock, ipv6CidrBlock]
# A block that was only late-initialised may be a VPCIPv6CidrBlockAssociation's, and must not come back when that goes.
volatile: [assignGeneratedIpv6CidrBlock, ipv6CidrBlockNetworkBorderGroup]
unreadable: [ipv4IpamPoolId, ipv4NetmaskLength, ipv6IpamPoolId, ipv6NetmaskLength]
drastic: [instanceTenancy, ipv6IpamPoolId]
anyRegion: [ipv4IpamPoolId]
oneOf: { ipv6: [assignGeneratedIpv6CidrBlock, ipv6IpamPoolId] }
unset:
  clear: [instanceTenancy, enableDnsSupport, assignGeneratedIpv6CidrBlock, ipv6IpamPoolId]
  aws: [cidrBlock, enableDnsHostnames, enableNetworkAddressUsageMetrics, ipv4IpamPoolId, ipv4NetmaskLength,
    ipv6NetmaskLength, ipv6CidrBlock, ipv6CidrBlockNetworkBorderGroup]
fields:
  arn: { text: "arn:{partition}:ec2:{region}:{raw.ownerId}:vpc/{id}" }
  cidrBlock: { format: check_cidr4, normal: normal_cidr }
  instanceTenancy: { cleared: default, choices: [default, dedicated] }
  enableDnsSupport: { cleared: true }
  enableDnsHostnames: { from: enableDnsHostnames.enableDnsHostnames.value }
  enableNetworkAddressUsageMetrics: { from: enableNetworkAddressUsageMetrics.enableNetworkAddressUsageMetrics.value }
  ipv4NetmaskLength ipv6NetmaskLength: { omitZero: true }
  assignGeneratedIpv6CidrBlock: { read: read_generated, omitZero: true, send: AmazonProvidedIpv6CidrBlock }
  ipv6IpamPoolId: { same: same_pool }
  ipv6NetmaskLength: { same: same_block_length }
  ipv6CidrBlock: { read: read_ipv6_block, format: check_cidr6, normal: normal_cidr }
  ipv6CidrBlockNetworkBorderGroup: { read: read_border_group }
  ipv6AssociationId: { read: read_ipv6_association }
  mainRouteTableId defaultRouteTableId: { from: mainTable.routeTableId }
  defaultNetworkAclId: { from: defaultAcl.networkAclId }
  defaultSecurityGroupId: { from: defaultGroup.groupId }
