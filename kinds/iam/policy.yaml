kind: Policy
about: A managed policy. The external name is its name or its ARN. An object that only observes can also name one of
  AWS's own.
like: managed_policy
identity: { by: name, pattern: "arn:.*:iam::.*:policy/.*|[A-Za-z0-9+=,.@_-]+", nameIn: policy_name_in }
create: { call: CreatePolicy, shape: policy_shape_create }
onDelete: noData
lookups:
  - { call: ListPolicies, with: { MaxItems: 1000, Scope: Local }, value: "{id}", match: PolicyName }
  - { call: ListPolicies, with: { MaxItems: 1000, Scope: AWS }, value: "{id}", match: PolicyName }
import: { call: ListPolicies, with: { MaxItems: 1000, Scope: Local }, at: PolicyName }
afterUpdate: await_delay
local: [delayAfterPolicyCreationInMs]
fields:
  id: { text: null, from: Arn }
