functionName: The name or ARN of the function, or of one of its aliases or versions.
eventSourceArn: The queue, stream, broker or cluster to read from.
selfManagedEventSource: A Kafka cluster outside AWS's care, in place of eventSourceArn.
selfManagedEventSource.endpoints: Under KAFKA_BOOTSTRAP_SERVERS, its brokers as HOST:PORT, parted by commas.
topics: For Kafka, the topic.
queues: For Amazon MQ, the queue.
startingPosition: Where in a stream or a topic to begin.
startingPositionTimestamp: With AT_TIMESTAMP, that moment in RFC 3339.
enabled: False pauses it.
batchSize: The most records in one invocation.
maximumBatchingWindowInSeconds: How long to wait for a batch to fill.
parallelizationFactor: For a stream, how many batches of one shard run at once.
tumblingWindowInSeconds: For a stream, the length of the windows over which the function keeps state.
maximumRetryAttempts: How often a failed batch is repeated; -1 is until it expires.
maximumRecordAgeInSeconds: Older records are dropped; -1 drops none.
bisectBatchOnFunctionError: Halves a failed batch before it is repeated.
functionResponseTypes: ReportBatchItemFailures lets the function name the records that failed.
destinationConfig: Where dropped batches are reported.
destinationConfig.onFailure: For those that failed.
destinationConfig.onFailure.destinationArn: The ARN of a queue, a topic or a bucket.
filterCriteria: Which records reach the function.
filterCriteria.filter: Those that match any of these.
filterCriteria.filter.pattern: An event pattern, as JSON. It is compared by meaning.
kmsKeyArn: The KMS key that encrypts the filters.
metricsConfig: Further metrics.
metricsConfig.metrics: Their groups.
scalingConfig: For SQS, how far it scales.
scalingConfig.maximumConcurrency: The most invocations at once.
provisionedPollerConfig: Pollers that are set aside for it, and paid for.
provisionedPollerConfig.minimumPollers: The fewest.
provisionedPollerConfig.maximumPollers: The most.
provisionedPollerConfig.pollerGroupName: Mappings with the same group share their capacity.
sourceAccessConfiguration: How a broker is reached and signed in to.
sourceAccessConfiguration.type: What the item gives.
sourceAccessConfiguration.uri: A secret's ARN, a subnet, a security group or a virtual host.
amazonManagedKafkaEventSourceConfig: Settings for Amazon MSK.
selfManagedKafkaEventSourceConfig: Settings for selfManagedEventSource.
documentDbEventSourceConfig: Settings for a DocumentDB change stream.
documentDbEventSourceConfig.databaseName: The database.
documentDbEventSourceConfig.collectionName: One of its collections; by default all.
documentDbEventSourceConfig.fullDocument: UpdateLookup sends the whole document with each change.
useResourceTimeoutForPropagation: Makes no difference, since trimtab waits for a role's rights without a limit.
arn: The mapping's ARN.
uuid: Its id.
functionArn: The ARN of what it invokes.
state: Its state.
stateTransitionReason: Who or what last changed the state.
lastModified: When it last changed.
lastProcessingResult: How the last invocation went.
