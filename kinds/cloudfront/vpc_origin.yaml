kind: VPCOrigin
about: A private load balancer or instance that a distribution can have as an origin. The external name is its id.
like: [versioned, tagged]
identity: { pattern: "vo_[A-Za-z0-9]{22}" }
this: { Resource: "{raw.Arn}" }
gone: EntityNotFound
create: { call: CreateVpcOrigin, taken: EntityAlreadyExists }
read: GetVpcOrigin
states: { at: Status, busy: Deploying, failed: Failed }
findByKey: { call: ListVpcOrigins, value: "{want.vpcOriginEndpointConfig.name}", match: Name }
findByTag: ListVpcOrigins
import: ListVpcOrigins
delete: DeleteVpcOrigin
onDelete: noData
update: { UpdateVpcOrigin: [vpcOriginEndpointConfig] }
prepare: check_protocol_count
rights: [ec2:DescribeInstances, ec2:DescribeInternetGateways, ec2:DescribeRegions,
  elasticloadbalancing:DescribeLoadBalancers, iam:CreateServiceLinkedRole@vpcorigin.cloudfront.amazonaws.com]
needed: [vpcOriginEndpointConfig, vpcOriginEndpointConfig.name, vpcOriginEndpointConfig.arn,
  vpcOriginEndpointConfig.httpPort, vpcOriginEndpointConfig.httpsPort, vpcOriginEndpointConfig.originProtocolPolicy,
  vpcOriginEndpointConfig.originSslProtocols, vpcOriginEndpointConfig.originSslProtocols.items]
enum: [vpcOriginEndpointConfig.originProtocolPolicy]
unset: { aws: [vpcOriginEndpointConfig.originSslProtocols.quantity] }
fields:
  vpcOriginEndpointConfig: { whole: true, sendUpdate: "" }
