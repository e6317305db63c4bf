kind: BucketInventory
about: A regular list of a bucket's objects. The external name is BUCKET:NAME.
like: bucket_entry
create: { call: PutBucketInventoryConfiguration, with: { IsEnabled: true } }
read: GetBucketInventoryConfiguration
import: { call: ListBucketInventoryConfigurations }
delete: DeleteBucketInventoryConfiguration
update: { rewrite: { fields: [filter, enabled, destination, includedObjectVersions, optionalFields, schedule] } }
needed: [destination.bucket, destination.bucket.bucketArn, destination.bucket.format,
  destination.bucket.encryption.sseKms.keyId, schedule.frequency]
notLateInit: [optionalFields]
whole: [destination]
mayBeEmpty: [destination.bucket.encryption.sseS3]
enum: [destination.bucket.format, includedObjectVersions, schedule.frequency]
oneOf: { key: [destination.bucket.encryption.sseS3, destination.bucket.encryption.sseKms] }
unset: { clear: [enabled, destination, optionalFields] }
fields:
  enabled: { member: IsEnabled, cleared: true }
  destination.bucket: { member: S3BucketDestination }
  destination.bucket.bucketArn: { member: Bucket }
  destination.bucket.encryption.sseS3: { member: SSE-S3 }
  destination.bucket.encryption.sseKms: { member: SSE-KMS }
