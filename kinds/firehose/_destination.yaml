# What destinations share. Each takes only the fields that it has.
like: [buffered, logging]
needed: [roleArn, s3Configuration, processingConfiguration.processors.type,
  processingConfiguration.processors.parameters.parameterName,
  processingConfiguration.processors.parameters.parameterValue]
enum: [s3BackupMode]
immutable: [secretsManagerConfiguration.enabled]
unset:
  clear: [retryDuration, s3BackupMode, processingConfiguration]
  aws: [s3BackupConfiguration, secretsManagerConfiguration]
fields:
  retryDuration: { member: RetryOptions.DurationInSeconds, otherwise: 300 }
  s3Configuration: { like: bucket, from: S3DestinationDescription }
  s3BackupConfiguration: { like: bucket, from: S3BackupDescription }
  processingConfiguration.enabled secretsManagerConfiguration.enabled: { otherwise: false }
  processingConfiguration.processors.parameters: { same: same_parameters }
