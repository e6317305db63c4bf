autoScalingGroupProvider: An Auto Scaling group of your own.
autoScalingGroupProvider.autoScalingGroupArn: The group.
autoScalingGroupProvider.managedDraining: Whether ECS moves tasks off an instance before it ends.
autoScalingGroupProvider.managedTerminationProtection: Whether instances with tasks are spared when the group shrinks.
  The group must protect new instances from scale-in.
autoScalingGroupProvider.managedScaling: How ECS sizes the group.
autoScalingGroupProvider.managedScaling.status: Whether it does.
autoScalingGroupProvider.managedScaling.targetCapacity: The percentage of the instances that should be in use.
autoScalingGroupProvider.managedScaling.minimumScalingStepSize: The fewest instances to add at once.
autoScalingGroupProvider.managedScaling.maximumScalingStepSize: The most instances to add at once.
autoScalingGroupProvider.managedScaling.instanceWarmupPeriod: The seconds before a new instance counts.
cluster: The cluster that managed instances belong to.
managedInstancesProvider: Instances that ECS launches and looks after.
managedInstancesProvider.infrastructureRoleArn: The role with which it does that.
managedInstancesProvider.propagateTags: Whether the instances get the capacity provider's tags.
managedInstancesProvider.infrastructureOptimization: When idle instances go.
managedInstancesProvider.infrastructureOptimization.scaleInAfter: After this many seconds, or with -1 never.
managedInstancesProvider.instanceLaunchTemplate: What new instances are like.
managedInstancesProvider.instanceLaunchTemplate.capacityOptionType: How they are bought.
managedInstancesProvider.instanceLaunchTemplate.ec2InstanceProfileArn: Their instance profile.
managedInstancesProvider.instanceLaunchTemplate.monitoring: How often they report metrics.
managedInstancesProvider.instanceLaunchTemplate.networkConfiguration: Where they are.
managedInstancesProvider.instanceLaunchTemplate.networkConfiguration.subnets: Their subnets.
managedInstancesProvider.instanceLaunchTemplate.networkConfiguration.securityGroups: Their security groups.
managedInstancesProvider.instanceLaunchTemplate.storageConfiguration: Their data volume.
managedInstancesProvider.instanceLaunchTemplate.storageConfiguration.storageSizeGib: Its size.
managedInstancesProvider.instanceLaunchTemplate.instanceRequirements: What their types are picked by.
arn: The capacity provider's ARN.
