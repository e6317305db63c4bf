# Where a dashboard's metrics go.
needed: [s3BucketDestination.accountId, s3BucketDestination.arn, s3BucketDestination.format,
  s3BucketDestination.outputSchemaVersion, cloudWatchMetrics.enabled, storageLensTableDestination.enabled]
enum: [s3BucketDestination.format, s3BucketDestination.outputSchemaVersion]
fields:
  cloudWatchMetrics.enabled storageLensTableDestination.enabled: { member: IsEnabled }
  s3BucketDestination.encryption storageLensTableDestination.encryption: { like: lens_encryption }
