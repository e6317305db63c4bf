encryptionConfiguration: The key that encrypts its data.
encryptionConfiguration.type: AWS_OWNED_KEY or CUSTOMER_MANAGED_KMS_KEY.
encryptionConfiguration.kmsKeyId: The customer's key, by id, ARN or alias.
encryptionConfiguration.kmsDataKeyReusePeriodSeconds: How long one data key from the customer's key is used, from 60 to
  900 seconds. It is 300 by default.
arn: Its ARN.
id: Its ARN too.
creationDate: When it was made.
