taskDefinitionArn: The task that is run.
taskCount: How many are started for a batch.
launchType: What they run on.
platformVersion: Fargate's version.
group: Their task group.
referenceId: An id of your own for them.
capacityProviderStrategy: Shares them among capacity providers.
capacityProviderStrategy.capacityProvider: The provider's name.
capacityProviderStrategy.base: The tasks that it gets first.
capacityProviderStrategy.weight: Its share of the rest.
networkConfiguration: Their network.
networkConfiguration.awsVpcConfiguration: For the network mode awsvpc.
networkConfiguration.awsVpcConfiguration.subnets: Their subnets.
networkConfiguration.awsVpcConfiguration.securityGroups: Their security groups.
networkConfiguration.awsVpcConfiguration.assignPublicIp: ENABLED gives each a public address.
placementStrategy: How instances are chosen, in this order.
placementStrategy.type: One of random, spread and binpack.
placementStrategy.field: What is spread over or packed.
placementConstraint: Which instances may be chosen.
placementConstraint.type: Either distinctInstance or memberOf.
placementConstraint.expression: The query for memberOf.
enableEcsManagedTags: Whether ECS tags the tasks with their cluster.
enableExecuteCommand: Whether commands can be run in their containers.
propagateTags: TASK_DEFINITION gives them their definition's tags.
tags: Further tags for them.
overrides: Values in place of the definition's.
overrides.containerOverride: Those of single containers.
overrides.cpu: The task's CPU units.
overrides.memory: Its MiB of memory.
overrides.ephemeralStorage: Its scratch space on Fargate.
overrides.ephemeralStorage.sizeInGib: The size of that.
overrides.executionRoleArn: The role with which ECS starts it.
overrides.taskRoleArn: The role that its containers have.
overrides.inferenceAcceleratorOverride: Its Elastic Inference accelerators.
overrides.inferenceAcceleratorOverride.deviceName: The accelerator's name in the definition.
overrides.inferenceAcceleratorOverride.deviceType: Its type.
