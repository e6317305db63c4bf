kind: VPCLink
about: Lets REST APIs reach a network load balancer inside a VPC.
like: tagged
this: { vpclink_id: "{id}" }
create: CreateVpcLink
read: GetVpcLink
findByTag: GetVpcLinks
import: GetVpcLinks
states: { at: status, busy: PENDING, failed: FAILED, deleting: DELETING, reason: statusMessage }
delete: DeleteVpcLink
onDelete: noData
update: { UpdateVpcLink: { patch: patchOperations, together: true, fields: [name, description] } }
checks: [{ if: "#want.targetArns > 1", refuse: targetArns takes one item }]
rights: [elasticloadbalancing:DescribeLoadBalancers, ec2:CreateVpcEndpointServiceConfiguration,
  ec2:DeleteVpcEndpointServiceConfigurations, ec2:DescribeVpcEndpointServiceConfigurations,
  ec2:ModifyVpcEndpointServicePermissions]
needed: [targetArns]
immutable: [targetArns]
unset: { clear: [description] }
fields: { arn: { text: "arn:{partition}:apigateway:{region}::/vpclinks/{id}" } }
