kind: EBSDefaultKMSKey
about: The key for new volumes in a region that name none. The external name is its ARN. Deleting the object brings back
  AWS's own key.
like: setting
identity: { form: "{keyArn}", canonical: one_in_region }
create: ModifyEbsDefaultKmsKeyId
read: GetEbsDefaultKmsKeyId
import: { at: kmsKeyId, only: "item = arn:*" }
update: { ModifyEbsDefaultKmsKeyId: [keyArn] }
# No read tells AWS's own key from another, so the reset is remembered.
beforeDelete:
  - { if: has progress.reset, release: true }
  - { call: ResetEbsDefaultKmsKeyId, keep: { reset: "{id}" }, idempotent: true }
rights: [kms:DescribeKey]
protects: [keyArn]
fields: { keyArn: { member: kmsKeyId, immutable: false, same: same_kms_key } }
