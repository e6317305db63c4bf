kind: AccountPolicy
about: A policy for all of a region's log groups. Its name in AWS is the external name.
identity: { by: name, within: policyType }
this: { policyName: "{id}", policyType: "{key.policyType}" }
gone: ResourceNotFoundException
create: PutAccountPolicy
read: { call: DescribeAccountPolicies, with: { policyName: null }, where: "item.policyName = {id}" }
import: { call: DescribeAccountPolicies, with: { policyType: "{id}" }, gone: ResourceNotFoundException, at: policyName,
    under: { call: DescribeAccountPolicies, with: { policyType: DATA_PROTECTION_POLICY }, list: null, paged: false,
    add: list_policy_types } }
delete: DeleteAccountPolicy
onDelete: noData
update:
  PutAccountPolicy: { with: { selectionCriteria: "{have.selectionCriteria?}" }, together: true,
      fields: [policyDocument, scope] }
# Each type of policy also needs the rights for a single group's.
rights: [GetDataProtectionPolicy, PutDataProtectionPolicy, DeleteDataProtectionPolicy, DescribeSubscriptionFilters,
  PutSubscriptionFilter, DeleteSubscriptionFilter, GetTransformer, PutTransformer, DeleteTransformer,
  DescribeIndexPolicies, PutIndexPolicy, DeleteIndexPolicy, PutMetricExtractionPolicy, DeleteMetricExtractionPolicy,
  iam:PassRole@logs.amazonaws.com]
key: [policyType]
immutable: [policyType, selectionCriteria]
enum: [policyType, scope]
unset: { clear: [selectionCriteria], aws: [scope] }
fields:
  policyDocument: { format: check_json, normal: normal_json }
  scope: { otherwise: ALL }
