description: What the bus is for.
eventSourceName: The partner's event source that feeds it. The bus must have the same name.
kmsKeyIdentifier: The key that encrypts events, in place of one that AWS owns.
deadLetterConfig: Where events go that cannot be decrypted.
deadLetterConfig.arn: An SQS queue's ARN.
logConfig: What the bus logs.
logConfig.level: The least severe records that are logged.
logConfig.includeDetail: FULL logs each event's contents too.
