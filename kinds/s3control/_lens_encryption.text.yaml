sseS3: With S3's own keys, if this has one empty item.
sseKms: With a KMS key.
sseKms.keyId: The key's ARN.
