kind: BucketRequestPaymentConfiguration
about: Who pays for a bucket's requests and downloads. Deleting the object makes that the bucket's owner.
like: bucket_setting
create: PutBucketRequestPayment
read: { call: GetBucketRequestPayment, gone: NoSuchBucket }
import: { only: item.Payer = Requester }
update: { rewrite: { fields: [payer] } }
beforeDelete:
  - { if: raw.Payer = Requester, call: PutBucketRequestPayment, with: { Payer: BucketOwner }, gone: NoSuchBucket,
      idempotent: true }
  - { release: true }
enum: [payer]
