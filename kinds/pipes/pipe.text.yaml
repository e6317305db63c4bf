description: What the pipe is for.
desiredState: Whether it runs. By default it does.
roleArn: The role with which it reads its source and calls the rest.
kmsKeyIdentifier: The key that encrypts its filters and templates, in place of one that AWS owns.
source: The ARN of a queue, a stream or a broker, or smk://HOST:PORT for Kafka of your own.
sourceParameters: How the source is read.
sourceParameters.filterCriteria: Which events go on.
sourceParameters.filterCriteria.filter: An event must match one of these.
sourceParameters.filterCriteria.filter.pattern: An event pattern, as JSON. It is compared by meaning.
sourceParameters.sqsQueueParameters: For an SQS queue.
sourceParameters.kinesisStreamParameters: For a Kinesis stream.
sourceParameters.dynamodbStreamParameters: For a DynamoDB table's stream.
sourceParameters.activemqBrokerParameters: For an ActiveMQ broker.
sourceParameters.rabbitmqBrokerParameters: For a RabbitMQ broker.
sourceParameters.managedStreamingKafkaParameters: For an MSK cluster.
sourceParameters.selfManagedKafkaParameters: For Kafka of your own.
enrichment: The ARN of a function, state machine or API whose answer goes to the target.
enrichmentParameters: How that is called.
enrichmentParameters.inputTemplate: What it gets in place of the event, with <$.path> for its parts.
enrichmentParameters.httpParameters: For an API destination or an API Gateway stage.
target: The ARN of what gets the events.
targetParameters: How that is called.
logConfiguration: What the pipe logs, and where.
logConfiguration.level: The least severe records that are logged.
logConfiguration.includeExecutionData: ALL logs the events and the calls' contents too.
logConfiguration.cloudwatchLogsLogDestination: Logs to CloudWatch.
logConfiguration.cloudwatchLogsLogDestination.logGroupArn: The log group.
logConfiguration.firehoseLogDestination: Logs to Firehose.
logConfiguration.firehoseLogDestination.deliveryStreamArn: The stream.
logConfiguration.s3LogDestination: Logs to S3.
logConfiguration.s3LogDestination.bucketName: The bucket.
logConfiguration.s3LogDestination.bucketOwner: Its account.
logConfiguration.s3LogDestination.prefix: What the objects' keys start with.
logConfiguration.s3LogDestination.outputFormat: The records' format.
