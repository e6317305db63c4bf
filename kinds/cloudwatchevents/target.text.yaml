rule: The rule's name.
targetId: The target's id, which is unique in its rule.
arn: What gets the events.
roleArn: The role with which they are sent.
input: JSON that is sent in place of the event.
inputPath: A JSONPath to the part of the event that is sent.
inputTransformer: Makes what is sent from parts of the event.
inputTransformer.inputPaths: Those parts, as JSONPaths by name.
inputTransformer.inputTemplate: The text, with <name> for each part.
deadLetterConfig: Where events go that cannot be delivered.
deadLetterConfig.arn: An SQS queue's ARN.
retryPolicy: How long delivery is tried.
retryPolicy.maximumEventAgeInSeconds: The age at which an event is given up.
retryPolicy.maximumRetryAttempts: The most retries.
appsyncTarget: For an AppSync API.
appsyncTarget.graphqlOperation: The mutation that is run.
batchTarget: For a Batch job queue.
batchTarget.jobDefinition: The job's definition, by name or ARN.
batchTarget.jobName: The name that each job gets.
batchTarget.arraySize: Makes it an array job of this size.
batchTarget.jobAttempts: How often a job is tried.
ecsTarget: For an ECS cluster.
ecsTarget.taskDefinitionArn: The task that is run.
ecsTarget.taskCount: How many are started for an event.
ecsTarget.launchType: What they run on.
ecsTarget.platformVersion: Fargate's version.
ecsTarget.group: Their task group.
ecsTarget.capacityProviderStrategy: Shares them among capacity providers.
ecsTarget.capacityProviderStrategy.capacityProvider: The provider's name.
ecsTarget.capacityProviderStrategy.base: The tasks that it gets first.
ecsTarget.capacityProviderStrategy.weight: Its share of the rest.
ecsTarget.networkConfiguration: For tasks with the network mode awsvpc.
ecsTarget.networkConfiguration.subnets: Their subnets.
ecsTarget.networkConfiguration.securityGroups: Their security groups.
ecsTarget.networkConfiguration.assignPublicIp: Whether each gets a public address.
ecsTarget.orderedPlacementStrategy: How instances are chosen, in this order.
ecsTarget.orderedPlacementStrategy.type: One of random, spread and binpack.
ecsTarget.orderedPlacementStrategy.field: What is spread over or packed.
ecsTarget.placementConstraint: Which instances may be chosen.
ecsTarget.placementConstraint.type: Either distinctInstance or memberOf.
ecsTarget.placementConstraint.expression: The query for memberOf.
ecsTarget.enableEcsManagedTags: Whether ECS tags the tasks with their cluster.
ecsTarget.enableExecuteCommand: Whether commands can be run in their containers.
ecsTarget.propagateTags: TASK_DEFINITION gives them their definition's tags.
ecsTarget.tags: Further tags for them.
httpTarget: For an API destination or an API Gateway stage.
httpTarget.headerParameters: Headers for the request.
httpTarget.pathParameterValues: A value for each * in the path.
httpTarget.queryStringParameters: Parameters for its query.
kinesisTarget: For a Kinesis stream.
kinesisTarget.partitionKeyPath: A JSONPath to the partition key.
redshiftTarget: For a Redshift cluster.
redshiftTarget.database: The database's name.
redshiftTarget.dbUser: The user, with temporary credentials.
redshiftTarget.secretsManagerArn: Or a secret that has credentials.
redshiftTarget.sql: The statement that is run.
redshiftTarget.statementName: A name for it.
redshiftTarget.withEvent: Whether its end makes an event.
runCommandTargets: For a Systems Manager document, the instances that run it.
runCommandTargets.key: InstanceIds, or tag:KEY.
runCommandTargets.values: The ids, or the tag's values.
sagemakerPipelineTarget: For a SageMaker pipeline.
sagemakerPipelineTarget.pipelineParameterList: The parameters of a run.
sagemakerPipelineTarget.pipelineParameterList.name: The parameter's name.
sagemakerPipelineTarget.pipelineParameterList.value: Its value.
sqsTarget: For a FIFO queue.
sqsTarget.messageGroupId: The group of the messages.
forceDestroy: Removes the target even if another of AWS's services manages the rule.
id: The bus unless it is the default one, the rule and the target's id, joined by hyphens.
