kind: VPCLink
about: Lets HTTP APIs reach back ends within a VPC.
like: [assigned, tagged]
identity: { at: vpcLinkId }
this: { vpcLinkId: "{id}" }
create: { call: CreateVpcLink, id: "{reply.vpcLinkId}" }
read: { call: GetVpcLinks, where: "item.vpcLinkId = {id}" }
# One that is INACTIVE wakes with the next request.
states: { at: vpcLinkStatus, busy: PENDING, deleting: DELETING, failed: FAILED, reason: vpcLinkStatusMessage }
findByTag: { call: GetVpcLinks, tags: tags }
import: { at: vpcLinkId }
delete: DeleteVpcLink
onDelete: noData
update: { UpdateVpcLink: [name] }
rights: [iam:CreateServiceLinkedRole@ops.apigateway.amazonaws.com]
needed: [subnetIds]
immutable: [subnetIds, securityGroupIds]
unset: { clear: [securityGroupIds] }
fields:
  arn: { text: "arn:{partition}:apigateway:{region}::/vpclinks/{id}" }
