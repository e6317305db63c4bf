batchSize: The most records in a batch.
maximumBatchingWindowInSeconds: How long a batch is gathered.
startingPosition: Where in the stream or topic a new pipe begins.
startingPositionTimestamp: The time for AT_TIMESTAMP, in RFC 3339.
maximumRecordAgeInSeconds: The age at which a record is given up, or -1 for never.
maximumRetryAttempts: The retries after which it is, or -1 for no limit.
onPartialBatchItemFailure: Halves a batch that fails, and tries each half.
parallelizationFactor: The batches of one shard that are handled at a time.
deadLetterConfig: Where records go that are given up.
deadLetterConfig.arn: An SQS queue's or an SNS topic's ARN.
queueName: The broker's queue.
virtualHost: Its virtual host.
topicName: The topic.
consumerGroupId: The consumer group that the pipe joins.
additionalBootstrapServers: Brokers beside the one in source.
credentials: The secret in Secrets Manager with which the pipe signs in.
credentials.basicAuth: The ARN of one with a name and a password.
credentials.clientCertificateTlsAuth: The ARN of one with a client certificate.
credentials.saslScram256Auth: The ARN of one for SCRAM-SHA-256.
credentials.saslScram512Auth: The ARN of one for SCRAM-SHA-512.
serverRootCaCertificate: The ARN of a secret with the certificate that signed the brokers'.
vpc: The way to brokers in a VPC.
vpc.subnets: The subnets.
vpc.securityGroups: The security groups.
