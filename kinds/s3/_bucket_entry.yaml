# One of a bucket's named configurations, which the create writes whole. A put would overwrite a stranger's.
like: member
is: [coexists, checkFirst]
identity: { by: key, form: "{bucket}:{name}" }
this: { id: "{key.name}" }
gone: [NoSuchConfiguration, NoSuchBucket]
create: { idempotent: true }
read: { list: null }
import: { under: Bucket, gone: NoSuchBucket, at: Id, name: "{id}:{item}" }
delete: { idempotent: true }
update: { rewrite: { together: true, plan: rewrite_setting } }
notLateInit: [filter]
whole: [filter]
unset: { clear: [filter] }
fields:
  bucket: { text: "{key.bucket}", send: null }
  name: { member: Id }
  filter: { write: write_conditions }
  filter.prefix: { read: bucket_status_read_prefix, from: "" }
  filter.tags: { read: read_filter_tags, from: "" }
