inputTemplate: What is sent in place of the event, with <$.path> for its parts.
batchJobParameters: For a Batch job queue.
batchJobParameters.jobDefinition: The job's definition, by name or ARN.
batchJobParameters.jobName: The name that each job gets.
batchJobParameters.parameters: Values for the definition's placeholders.
batchJobParameters.arrayProperties: Makes it an array job.
batchJobParameters.arrayProperties.size: The array's size.
batchJobParameters.retryStrategy: How a failed job is handled.
batchJobParameters.retryStrategy.attempts: How often it is tried.
batchJobParameters.dependsOn: Jobs that must end first.
batchJobParameters.dependsOn.jobId: The job's id.
batchJobParameters.dependsOn.type: N_TO_N or SEQUENTIAL, for array jobs.
batchJobParameters.containerOverrides: Values in place of the definition's.
cloudwatchLogsParameters: For a log group.
cloudwatchLogsParameters.logStreamName: The stream in it.
cloudwatchLogsParameters.timestamp: A JSONPath to the event's time.
ecsTaskParameters: For an ECS cluster.
eventbridgeEventBusParameters: For an event bus.
eventbridgeEventBusParameters.source: The new event's source.
eventbridgeEventBusParameters.detailType: Its detail-type.
eventbridgeEventBusParameters.resources: The ARNs that it concerns.
eventbridgeEventBusParameters.time: A JSONPath to its time.
eventbridgeEventBusParameters.endpointId: The global endpoint that it goes through.
httpParameters: For an API destination or an API Gateway stage.
kinesisStreamParameters: For a Kinesis stream.
kinesisStreamParameters.partitionKey: The records' partition key.
lambdaFunctionParameters: For a function.
lambdaFunctionParameters.invocationType: REQUEST_RESPONSE waits for it, and FIRE_AND_FORGET does not.
redshiftDataParameters: For a Redshift cluster.
redshiftDataParameters.database: The database's name.
redshiftDataParameters.dbUser: The user, with temporary credentials.
redshiftDataParameters.secretManagerArn: Or a secret that has credentials.
redshiftDataParameters.sqls: The statements that are run.
redshiftDataParameters.statementName: A name for them.
redshiftDataParameters.withEvent: Whether their end makes an event.
sagemakerPipelineParameters: For a SageMaker pipeline.
sagemakerPipelineParameters.pipelineParameter: The parameters of a run.
sagemakerPipelineParameters.pipelineParameter.name: The parameter's name.
sagemakerPipelineParameters.pipelineParameter.value: Its value.
sqsQueueParameters: For a FIFO queue.
sqsQueueParameters.messageGroupId: The group of the messages.
sqsQueueParameters.messageDeduplicationId: What tells a repeated message.
stepFunctionStateMachineParameters: For a state machine.
stepFunctionStateMachineParameters.invocationType: REQUEST_RESPONSE waits for it, and FIRE_AND_FORGET does not.
