kind: Endpoint
about: Addresses in a VPC through which DNS queries come in from another network, or go out to it.
like: tagged
identity: { by: aws, at: Id, pattern: "rslvr-(in|out)-[0-9a-f]{8,}" }
this: { ResolverEndpointId: "{id}" }
create: { call: CreateResolverEndpoint, id: "{reply.ResolverEndpoint.Id}" }
read: { call: ListResolverEndpoints, match: Id, gone: null }
reads: { addresses: { call: ListResolverEndpointIpAddresses, list: IpAddresses, dispensable: true } }
states: { at: Status, busy: [CREATING, UPDATING], failed: ACTION_NEEDED, deleting: DELETING, unready: CREATING,
    reason: StatusMessage }
findByTag: { call: ListResolverEndpoints }
delete: DeleteResolverEndpoint
onDelete: noData
update:
  type: { call: UpdateResolverEndpoint, shape: shape_type, fields: [resolverEndpointType] }
  UpdateResolverEndpoint: [name, protocols, rniEnhancedMetricsEnabled, targetNameServerMetricsEnabled]
  addresses: { plan: plan_addresses, fields: [ipAddress] }
calls: { AssociateResolverEndpointIpAddress: {}, DisassociateResolverEndpointIpAddress: {} }
rights: [ec2:CreateNetworkInterface, ec2:CreateNetworkInterfacePermission, ec2:DeleteNetworkInterface,
  ec2:ModifyNetworkInterfaceAttribute, ec2:DescribeAvailabilityZones, ec2:DescribeNetworkInterfaces,
  ec2:DescribeSecurityGroups, ec2:DescribeSubnets, ec2:DescribeVpcs]
needed: [securityGroupIds, ipAddress.subnetId]
immutable: [direction, securityGroupIds]
unordered: [ipAddress]
enum: [direction, protocols, resolverEndpointType]
unset:
  aws: [name, protocols, resolverEndpointType, rniEnhancedMetricsEnabled, targetNameServerMetricsEnabled, ipAddress.ip,
    ipAddress.ipv6]
fields:
  ipAddress: { send: IpAddresses, from: addresses, where: not item.Status = DETACHING|DELETING, same: same_addresses }
  ipAddress.ipv6: { normal: normal_address }
