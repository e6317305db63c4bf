resourceArn: The cluster's ARN.
kmsKeyId: The key that encrypts the records.
mode: With sync, a session waits until its activity is recorded.
engineNativeAuditFieldsIncluded: Adds the engine's own audit fields, where it has any.
kinesisStreamName: The stream that receives the records.
