roleArn: The role with which Firehose delivers.
retryDuration: The seconds for which a failed delivery is tried again.
s3Configuration: The bucket for records that have failed, or that are staged or backed up.
s3BackupMode: Which records are also kept in S3.
s3BackupConfiguration: The bucket for the records as they came.
processingConfiguration: What is done to records on their way.
processingConfiguration.enabled: Whether it is.
processingConfiguration.processors: The steps, in order.
processingConfiguration.processors.type: The sort of step, such as Lambda.
processingConfiguration.processors.parameters: Its settings. The defaults that AWS adds for a function are no drift.
processingConfiguration.processors.parameters.parameterName: The setting's name.
processingConfiguration.processors.parameters.parameterValue: Its value.
secretsManagerConfiguration: Takes the destination's credentials from Secrets Manager.
secretsManagerConfiguration.enabled: Whether it does.
secretsManagerConfiguration.secretArn: The secret.
secretsManagerConfiguration.roleArn: The role that reads it, if not the destination's.
