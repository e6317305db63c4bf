kind: BucketAbac
about: Whether a bucket's tags count in access policies. Deleting the object turns that off.
like: bucket_setting
create: PutBucketAbac
read: { call: GetBucketAbac, gone: NoSuchBucket }
import: { only: item.Status = Enabled }
update: { rewrite: { fields: [abacStatus] } }
beforeDelete:
  - { if: raw.Status = Enabled, call: PutBucketAbac, with: { Status: Disabled }, gone: NoSuchBucket, idempotent: true }
  - { release: true }
needed: [abacStatus, abacStatus.status]
enum: [abacStatus.status]
fields:
  abacStatus: { send: "", from: "" }
