enabled: Whether lists are made; by default they are.
includedObjectVersions: Which versions are listed.
optionalFields: What else is told of each object, such as Size.
schedule: When a list is made.
schedule.frequency: How often.
destination: Where the lists go.
destination.bucket: A bucket.
destination.bucket.accountId: The account that must own it.
destination.bucket.bucketArn: Its ARN.
destination.bucket.format: The lists' format.
destination.bucket.prefix: What their keys start with.
destination.bucket.encryption: How they are encrypted.
destination.bucket.encryption.sseS3: With S3's own keys.
destination.bucket.encryption.sseKms: With a KMS key.
destination.bucket.encryption.sseKms.keyId: The key's ARN.
