kind: BucketCorsConfiguration
about: The rules by which browsers may use a bucket from other origins. They take the place of any that it has.
like: bucket_setting
create: PutBucketCors
read: { call: GetBucketCors, gone: [NoSuchCORSConfiguration, NoSuchBucket], list: null }
delete: { call: DeleteBucketCors, gone: NoSuchBucket, idempotent: true }
update: { rewrite: { fields: [corsRule] } }
checks:
  - { if: has want.corsRule and not want.corsRule,
      refuse: "corsRule is empty, which S3 refuses: to have no rules, delete this object" }
needed: [corsRule.allowedMethods, corsRule.allowedOrigins]
unordered: [corsRule]
unset: { clear: [corsRule] }
fields:
  corsRule.allowedHeaders: { member: AllowedHeader }
  corsRule.allowedMethods: { member: AllowedMethod }
  corsRule.allowedOrigins: { member: AllowedOrigin }
  corsRule.exposeHeaders: { member: ExposeHeader }
