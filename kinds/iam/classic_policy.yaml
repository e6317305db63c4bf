kind: Policy
group: iam.aws.crossplane.io
about: A managed policy. The external name is its ARN. An object that only observes needs none, and can also name one of
  AWS's own.
is: [steadyId]
like: managed_policy
identity: { by: aws, field: arn, pattern: "arn:.*:iam::.*:policy/.*" }
create: { call: CreatePolicy, id: "{reply.Policy.Arn}", taken: EntityAlreadyExists }
onDelete: noData
findByKey: { call: GetPolicy, gone: NoSuchEntity, shape: shape_read }
lookups:
  - { call: ListPolicies, with: { MaxItems: 1000, Scope: Local }, value: "{key.name}", match: PolicyName }
  - { call: ListPolicies, with: { MaxItems: 1000, Scope: AWS }, value: "{key.name}", match: PolicyName }
lateInit: [description, path]
fields:
  name: { member: PolicyName }
  tags: { read: read_tags }
  tags.key: { required: false }
