kind: BucketLogging
about: Where a bucket's access logs go. Deleting the object stops them.
like: bucket_setting
create: { call: PutBucketLogging, with: { LoggingEnabled.TargetPrefix: "" }, shape: logging_shape_put }
read: { call: GetBucketLogging, gone: NoSuchBucket, list: null, where: item.LoggingEnabled }
import: { only: item.LoggingEnabled }
delete: { call: PutBucketLogging, gone: NoSuchBucket, idempotent: true }
update: { rewrite: { fields: [targetBucket, targetPrefix, targetGrant, targetObjectKeyFormat] } }
checks:
  - { if: want.targetGrant.grantee.emailAddress,
      refuse: "emailAddress is not supported by trimtab: name the grantee by id" }
needed: [targetBucket, targetGrant.grantee, targetGrant.grantee.type, targetGrant.permission,
  targetObjectKeyFormat.partitionedPrefix.partitionDateSource]
under: { LoggingEnabled: [targetBucket, targetPrefix, targetGrant, targetObjectKeyFormat] }
notLateInit: [targetGrant, targetObjectKeyFormat]
unordered: [targetGrant]
whole: [targetObjectKeyFormat]
mayBeEmpty: [targetPrefix, targetObjectKeyFormat.simplePrefix]
enum: [targetObjectKeyFormat.partitionedPrefix.partitionDateSource]
oneOf: { format: [targetObjectKeyFormat.simplePrefix, targetObjectKeyFormat.partitionedPrefix] }
unset:
  clear: [targetGrant, targetObjectKeyFormat]
  aws: [targetGrant.grantee, targetObjectKeyFormat.simplePrefix, targetObjectKeyFormat.partitionedPrefix]
refused: { targetGrant.grantee.emailAddress: "An account's e-mail address, which S3 has ceased to take." }
fields:
  targetPrefix: { otherwise: "" }
  # S3 takes the last one too, though its model lacks it.
  targetGrant.permission: { choices: [FULL_CONTROL, READ, WRITE, READ_ACP] }
  targetGrant.grantee.type: { read: read_type, from: "", choices: [CanonicalUser, Group] }
