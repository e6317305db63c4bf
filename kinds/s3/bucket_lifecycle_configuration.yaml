kind: BucketLifecycleConfiguration
about: The rules by which a bucket's objects move and expire. They take the place of any that the bucket has.
like: bucket_setting
is: [sparse]
create: { call: PutBucketLifecycleConfiguration,
    with: { x-amz-transition-default-minimum-object-size: "{want.transitionDefaultMinimumObjectSize?}" },
    shape: lifecycle_shape_put }
read: { call: GetBucketLifecycleConfiguration, gone: [NoSuchLifecycleConfiguration, NoSuchBucket], replyHeaders: true,
    list: null }
delete: { call: DeleteBucketLifecycle, gone: NoSuchBucket, idempotent: true }
update: { rewrite: { fields: [rule, transitionDefaultMinimumObjectSize] } }
onChange:
  fields: rule
  each: added
  if: item.status = Enabled and item.expiration.days|item.expiration.date|item.noncurrentVersionExpiration
  destroys: The new or changed rule {item.id} deletes the objects or versions that it expires
prepare: lifecycle_prepare
needed: [rule.id, rule.status, rule.transition.storageClass, rule.noncurrentVersionExpiration.noncurrentDays,
  rule.noncurrentVersionTransition.noncurrentDays, rule.noncurrentVersionTransition.storageClass]
itemKey: [rule.id]
notLateInit: [rule]
enum: [rule.status, rule.transition.storageClass, rule.noncurrentVersionTransition.storageClass]
oneOf:
  when: [rule.expiration.date, rule.expiration.days, rule.expiration.expiredObjectDeleteMarker, rule.transition.date,
    rule.transition.days]
unset:
  clear: [rule, rule.prefix, rule.filter, rule.expiration, rule.transition, rule.noncurrentVersionExpiration,
    rule.noncurrentVersionTransition, rule.abortIncompleteMultipartUpload]
  aws: [transitionDefaultMinimumObjectSize]
fields:
  rule: { same: same_rules }
  rule.prefix rule.filter.tag.value: { otherwise: "" }
  rule.filter: { write: write_filter }
  rule.filter.prefix rule.filter.and.prefix: { read: lifecycle_read_prefix, from: "" }
  rule.expiration rule.transition: { write: write_timed }
  rule.expiration.date rule.transition.date: { read: read_date }
  rule.expiration.days: { otherwise: 0 }
  rule.expiration.expiredObjectDeleteMarker: { otherwise: false }
  rule.noncurrentVersionExpiration.newerNoncurrentVersions: { write: write_unless_zero }
  rule.noncurrentVersionTransition.newerNoncurrentVersions: { write: write_unless_zero }
  transitionDefaultMinimumObjectSize: { from: Headers.x-amz-transition-default-minimum-object-size,
      choices: [all_storage_classes_128K, varies_by_storage_class] }
