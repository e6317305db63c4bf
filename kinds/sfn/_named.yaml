# A create that repeats an existing resource's values succeeds, and leaves its tags as they are.
is: [checkFirst]
identity: { by: name, at: name, serial: creationDate, nameIn: after_colon }
create: { with: { name: "{id}" } }
tags: { read: { call: ListTagsForResource, gone: ResourceNotFound }, put: TagResource, drop: UntagResource }
checks:
  - if: want.encryptionConfiguration.kmsKeyId and want.encryptionConfiguration.type = AWS_OWNED_KEY
    refuse: encryptionConfiguration.kmsKeyId needs the type CUSTOMER_MANAGED_KMS_KEY
rights: [kms:DescribeKey]
enum: [encryptionConfiguration.type]
omitZero: [encryptionConfiguration.kmsKeyId]
unset:
  aws: [encryptionConfiguration]
  clear: [encryptionConfiguration.type, encryptionConfiguration.kmsKeyId,
    encryptionConfiguration.kmsDataKeyReusePeriodSeconds]
fields:
  encryptionConfiguration.type: { otherwise: AWS_OWNED_KEY }
  encryptionConfiguration.kmsKeyId: { same: same_kms_key, ignoredIf: want.encryptionConfiguration.type = AWS_OWNED_KEY }
  encryptionConfiguration.kmsDataKeyReusePeriodSeconds: { cleared: 300,
      ignoredIf: want.encryptionConfiguration.type = AWS_OWNED_KEY }
