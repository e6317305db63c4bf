kind: VPCConnection
about: Private access from a VPC to a cluster in another. The external name is its ARN.
like: tagged
identity: { at: vpcConnectionArn, pattern: "arn:[^:]+:kafka:[^:]+:[0-9]+:vpc-connection/.+" }
this: { arn: "{id}" }
create: { call: CreateVpcConnection, id: "{reply.vpcConnectionArn}" }
read: { call: DescribeVpcConnection, list: null }
findByTag: { call: ListVpcConnections, at: vpcConnectionArn }
states: { at: state, busy: CREATING, failed: [FAILED, INACTIVE, DEACTIVATING, REJECTED, REJECTING], deleting: DELETING }
import: ListVpcConnections
delete: DeleteVpcConnection
onDelete: noData
# MSK makes the endpoints with the caller's own rights.
rights: [iam:CreateServiceLinkedRole@kafka.amazonaws.com, ec2:CreateVpcEndpoint, ec2:CreateTags, ec2:DeleteVpcEndpoints,
  ec2:DescribeSubnets, ec2:DescribeVpcs, ec2:DescribeSecurityGroups, ec2:DescribeVpcAttribute, ec2:DescribeVpcEndpoints]
needed: [targetClusterArn, vpcId, clientSubnets, securityGroups]
immutable: [targetClusterArn, authentication, vpcId, clientSubnets, securityGroups]
fields: { clientSubnets: { from: subnets } }
