kind: ResourcePolicy
about: Lets AWS's services write to a region's log groups, or to one of them. Its name in AWS is the external name.
identity: { by: name, at: policyName, canonical: canonical_policy }
this: { policyName: "{id}", resourceArn: "{key.resourceArn?}" }
create: { call: PutResourcePolicy, shape: shape_policy }
read: { call: DescribeResourcePolicies, shape: shape_policy_read, gone: ResourceNotFoundException,
    where: "not key.resourceArn and item.policyName = {id} or item.resourceArn = {key.resourceArn}" }
import: { call: DescribeResourcePolicies, at: policyName, misses: those of single log groups }
delete: { call: DeleteResourcePolicy, with: &revision { expectedRevisionId: "{raw.revisionId?}" }, shape: shape_policy,
    gone: ResourceNotFoundException }
onDelete: noData
update: { PutResourcePolicy: { with: *revision, shape: shape_policy, fields: [policyDocument] } }
key: [resourceArn]
immutable: [resourceArn]
notLateInit: [resourceArn]
unset: { clear: [resourceArn] }
fields:
  policyDocument: { format: check_document, normal: normal_document }
  policyScope: { otherwise: ACCOUNT }
