# A source's block. An update takes only some of its fields, and resets those of them that it leaves out.
immutable: [startingPosition, startingPositionTimestamp, queueName, virtualHost, topicName, consumerGroupId,
  additionalBootstrapServers]
needed: [queueName, topicName]
whole: [credentials, deadLetterConfig, vpc]
omitZero: [onPartialBatchItemFailure, serverRootCaCertificate]
enum: [startingPosition, onPartialBatchItemFailure]
unset:
  clear: [startingPosition, startingPositionTimestamp, virtualHost, consumerGroupId, additionalBootstrapServers,
    credentials,
    deadLetterConfig, onPartialBatchItemFailure, maximumRetryAttempts, serverRootCaCertificate, vpc]
  aws: [batchSize, maximumBatchingWindowInSeconds, maximumRecordAgeInSeconds, parallelizationFactor]
fields:
  maximumRetryAttempts: { cleared: -1 }
  vpc.securityGroups: { member: SecurityGroup }
