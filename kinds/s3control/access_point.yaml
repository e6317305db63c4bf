kind: AccessPoint
about: A further address for a bucket, with a policy of its own. The external name is ACCOUNT:NAME.
like: owned
this: { name: "{key.name}", resourceArn: "arn:{partition}:s3:{region}:{key.accountId}:accesspoint/{key.name}" }
gone: NoSuchAccessPoint
create: { call: CreateAccessPoint, shape: point_shape_create }
read: { call: GetAccessPoint, list: null }
reads:
  policy: { call: GetAccessPointPolicy, gone: &none [NoSuchAccessPointPolicy, NoSuchAccessPoint], dispensable: true }
  status: { call: GetAccessPointPolicyStatus, gone: *none, if: raw.policy.Policy, dispensable: true }
import: { call: ListAccessPoints, at: Name, name: "{account}:{item}" }
delete: DeleteAccessPoint
onDelete: noData
tags: { read: ListTagsForResource, put: TagResource, drop: UntagResource }
update:
  policy:
    fields: [policy]
    rules:
      # The only document of two characters is the empty one.
      - { if: "new = ?}", call: DeleteAccessPointPolicy, idempotent: true }
      - { call: PutAccessPointPolicy, send: true, idempotent: true }
checks:
  - { if: "want.bucket = arn:*|*--x-s3", refuse: "bucket must be the name of a general-purpose bucket, outside Outposts" }
needed: [bucket, vpcConfiguration.vpcId]
immutable: [bucket, bucketAccountId, publicAccessBlockConfiguration, vpcConfiguration]
notLateInit: [policy, vpcConfiguration]
volatile: [policy]
protects: [policy]
unset: { clear: [vpcConfiguration, publicAccessBlockConfiguration], aws: [bucketAccountId, policy] }
fields:
  arn: { text: "arn:{partition}:s3:{region}:{key.accountId}:accesspoint/{key.name}" }
  publicAccessBlockConfiguration.blockPublicAcls publicAccessBlockConfiguration.blockPublicPolicy: { cleared: true }
  publicAccessBlockConfiguration.ignorePublicAcls publicAccessBlockConfiguration.restrictPublicBuckets: { cleared: true }
  domainName: { read: read_point_domain }
  endpoints: { from: Endpoints.entry }
  policy: { from: policy.Policy, afterCreate: true, format: check_document, normal: normal_removable }
  hasPublicAccessPolicy: { from: status.PolicyStatus.IsPublic }
