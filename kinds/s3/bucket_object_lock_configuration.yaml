kind: BucketObjectLockConfiguration
about: A bucket's object lock, which is for good, and its default retention. Deleting the object removes only the latter.
like: bucket_setting
create: { call: PutObjectLockConfiguration,
    with: { ObjectLockEnabled: Enabled, x-amz-bucket-object-lock-token: "{want.tokenSecretRef?}" } }
read: { call: GetObjectLockConfiguration, gone: [ObjectLockConfigurationNotFoundError, NoSuchBucket], list: null }
update: { rewrite: { fields: [rule, tokenSecretRef] } }
beforeDelete:
  - { if: raw.Rule, call: PutObjectLockConfiguration, with: { ObjectLockEnabled: Enabled }, gone: NoSuchBucket,
      idempotent: true }
  - { release: true }
connection: { attribute.token: "{have.tokenSecretRef?}" }
needed: [rule.defaultRetention, rule.defaultRetention.mode, &period [rule.defaultRetention.days,
  rule.defaultRetention.years]]
immutable: [objectLockEnabled]
notLateInit: [rule]
whole: [rule]
omitZero: [*period]
enum: [objectLockEnabled, rule.defaultRetention.mode]
oneOf: { period: *period }
unset: { clear: [rule], aws: [objectLockEnabled] }
