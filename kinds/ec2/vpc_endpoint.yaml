kind: VPCEndpoint
about: A private way from a VPC to a service.
like: tagged
identity: { by: aws, prefix: vpce-, at: vpcEndpointId }
create: { call: CreateVpcEndpoint, id: "{reply.vpcEndpoint.vpcEndpointId}", shape: shape_new_endpoint,
    token: ClientToken }
read: { call: DescribeVpcEndpoints, filter: vpc-endpoint-id }
# AWS's replies and its API model spell these differently.
states: { at: state, busy: [pending, Pending], failed: [failed, Failed, rejected, Rejected, expired, Expired],
    deleting: [deleting, Deleting], gone: [deleted, Deleted], reason: lastError.message }
reads:
  lists: { call: DescribePrefixLists, filter: prefix-list-name, value: "{raw.serviceName}", match: prefixListName,
      dispensable: true }
  interfaces: { call: DescribeNetworkInterfaces, each: networkInterfaceIdSet, filter: network-interface-id,
      value: "{each}", match: networkInterfaceId, dispensable: true }
delete: { call: DeleteVpcEndpoints, with: { VpcEndpointId.0: "{id}" },
    gone: [InvalidVpcEndpointId.NotFound, InvalidVpcEndpoint.NotFound],
    unsuccessful: unsuccessful.error }
onDelete: noData
tags: { type: vpc-endpoint }
update:
  policy: { call: ModifyVpcEndpoint, with: { VpcEndpointId: "{id}" }, shape: shape_policy, fields: [policy] }
  subnets: { call: ModifyVpcEndpoint, with: { VpcEndpointId: "{id}" }, plan: plan_subnets,
      fields: [subnetConfiguration] }
  addressing: { call: ModifyVpcEndpoint, with: { VpcEndpointId: "{id}" }, shape: shape_addressing, together: true,
      wantedOnly: true, fields: [ipAddressType, privateDnsEnabled, dnsOptions] }
calls:
  AcceptVpcEndpointConnections: { with: { VpcEndpointId.0: "{id}" }, idempotent: true }
checks:
  - { each: want.subnetConfiguration, if: not item.subnetId, refuse: each item of subnetConfiguration needs a subnetId }
afterUpdate: accept_connection
rights: [DescribeSecurityGroups, DescribeSubnets, DescribeVpcs, route53:AssociateVPCWithHostedZone,
  vpc-lattice:CreateServiceNetworkVpcEndpointAssociation, vpce:AllowMultiRegion]
needed: [vpcId, serviceName, subnetConfiguration.subnetId]
itemKey: [subnetConfiguration.subnetId]
immutable: [vpcId, vpcEndpointType, serviceName, resourceConfigurationArn, serviceNetworkArn, serviceRegion,
  dnsOptions.privateDnsPreference, dnsOptions.privateDnsSpecifiedDomains]
lateInit: [vpcId, serviceName]
notLateInit: [subnetConfiguration]
volatile: [subnetConfiguration, dnsOptions]
local: [autoAccept]
protects: [policy]
anyRegion: [serviceName]
unordered: [subnetConfiguration]
enum: [ipAddressType, dnsOptions.dnsRecordIpType]
oneOf: { service: [serviceName, resourceConfigurationArn, serviceNetworkArn] }
unset:
  clear: [vpcEndpointType, resourceConfigurationArn, serviceNetworkArn, policy,
    dnsOptions.privateDnsOnlyForInboundResolverEndpoint]
  aws: [serviceRegion, subnetConfiguration, ipAddressType, privateDnsEnabled, dnsOptions]
fields:
  arn: { text: "arn:{partition}:ec2:{region}:{raw.ownerId}:vpc-endpoint/{id}" }
  vpcEndpointType: { otherwise: Gateway }
  serviceRegion: { leftoverIf: "item = {want.region}" }
  policy: { format: check_removable_document, write: write_policy, normal: normal_policy, member: policyDocument }
  subnetConfiguration: { read: read_subnets, send: null, from: subnetIdSet }
  subnetConfiguration.ipv6: { normal: normal_ipv6 }
  ipAddressType: { normal: normal_lower }
  privateDnsEnabled: { fixed: fixed_unless_interface }
  dnsOptions.privateDnsOnlyForInboundResolverEndpoint: { same: same_inbound_only }
  dnsOptions.privateDnsPreference: { sendUpdate: PrivateDnsPreference }
  dnsOptions.privateDnsSpecifiedDomains: { sendUpdate: PrivateDnsSpecifiedDomain }
  securityGroupIds: { from: groupSet.groupId }
  cidrBlocks: { from: lists.cidrSet }
