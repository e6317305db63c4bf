name: The schedule's name. By default one is made up.
groupName: The group that it is in. By default that is the group named default.
description: What it is for.
scheduleExpression: When it runs, as at(2030-01-31T08:00:00), rate(5 minutes) or cron(0 8 * * ? *).
scheduleExpressionTimezone: The time zone of the expression, such as Europe/Paris. It is UTC by default.
startDate: A recurring schedule does not run before this time, in RFC 3339.
endDate: Nor does it run after this one.
state: ENABLED, the default, or DISABLED.
actionAfterCompletion: With DELETE, AWS deletes the schedule after its last run, and it is not made again. NONE keeps it.
kmsKeyArn: The customer's key that encrypts target.input.
flexibleTimeWindow: How much later than planned a run may be.
flexibleTimeWindow.mode: OFF or FLEXIBLE.
flexibleTimeWindow.maximumWindowInMinutes: For FLEXIBLE, the longest delay, up to 1440.
target: What it calls.
target.arn: A resource such as a queue or a function, or any API action as arn:aws:scheduler:::aws-sdk:SERVICE:ACTION.
target.roleArn: The role that makes the call.
target.input: The text or JSON that the target gets.
target.deadLetterConfig: Where a call that has failed for good is reported.
target.deadLetterConfig.arn: An SQS queue.
target.retryPolicy: How long a failed call is tried again.
target.retryPolicy.maximumEventAgeInSeconds: The seconds after which it is given up, from 60 to 86400.
target.retryPolicy.maximumRetryAttempts: The most retries, from 0 to 185.
target.ecsParameters: For an ECS cluster, the tasks to run.
target.ecsParameters.taskDefinitionArn: Their definition.
target.ecsParameters.taskCount: How many are started. It is 1 by default.
target.ecsParameters.launchType: EC2, FARGATE or EXTERNAL.
target.ecsParameters.platformVersion: The version of Fargate.
target.ecsParameters.capacityProviderStrategy: How they are spread over capacity providers, in place of launchType.
target.ecsParameters.capacityProviderStrategy.capacityProvider: A provider's name.
target.ecsParameters.capacityProviderStrategy.base: The tasks that it gets before any other does.
target.ecsParameters.capacityProviderStrategy.weight: Its share of the rest.
target.ecsParameters.networkConfiguration: Their network, in the mode awsvpc.
target.ecsParameters.networkConfiguration.subnets: The ids of the subnets.
target.ecsParameters.networkConfiguration.securityGroups: The ids of the security groups.
target.ecsParameters.networkConfiguration.assignPublicIp: Whether each task gets a public address.
target.ecsParameters.placementConstraints: Which instances may run them.
target.ecsParameters.placementConstraints.type: distinctInstance or memberOf.
target.ecsParameters.placementConstraints.expression: For memberOf, a condition in ECS's query language.
target.ecsParameters.placementStrategy: How one of those instances is picked, the first item first.
target.ecsParameters.placementStrategy.type: random, spread or binpack.
target.ecsParameters.placementStrategy.field: What is spread over or packed by, such as instanceId or memory.
target.ecsParameters.group: The task group that they belong to.
target.ecsParameters.referenceId: A reference of your own for them.
target.ecsParameters.enableExecuteCommand: Whether ECS Exec can enter their containers.
target.ecsParameters.enableEcsManagedTags: Whether ECS adds its own tags to them.
target.ecsParameters.propagateTags: With TASK_DEFINITION, they get their definition's tags.
target.ecsParameters.tags: Further tags for them.
target.eventbridgeParameters: For an event bus, the event to put.
target.eventbridgeParameters.source: Its source.
target.eventbridgeParameters.detailType: Its detail type.
target.kinesisParameters: For a Kinesis stream, the record to put.
target.kinesisParameters.partitionKey: The key that picks its shard.
target.sagemakerPipelineParameters: For a SageMaker pipeline, the run to start.
target.sagemakerPipelineParameters.pipelineParameter: Its parameters.
target.sagemakerPipelineParameters.pipelineParameter.name: A parameter's name.
target.sagemakerPipelineParameters.pipelineParameter.value: Its value.
target.sqsParameters: For an SQS queue, the message to send.
target.sqsParameters.messageGroupId: Its group, which a FIFO queue needs.
arn: The schedule's ARN.
