cloudWatchMetrics: To CloudWatch.
cloudWatchMetrics.enabled: Whether they do.
s3BucketDestination: To files in a bucket.
s3BucketDestination.accountId: The account that owns the bucket.
s3BucketDestination.arn: The bucket's ARN.
s3BucketDestination.format: The files' format.
s3BucketDestination.outputSchemaVersion: Their version.
s3BucketDestination.prefix: What their keys start with.
s3BucketDestination.encryption: How they are encrypted.
storageLensTableDestination: To S3 Tables.
storageLensTableDestination.enabled: Whether they do.
storageLensTableDestination.encryption: How the tables are encrypted.
