minSize: The least capacity.
maxSize: The most capacity.
desiredCapacity: The capacity to keep. Where something else scales the group, leave it out or give it in initProvider.
desiredCapacityType: What the three sizes count. The default is units.
launchTemplate: The launch template. Give this, mixedInstancesPolicy or launchConfiguration.
launchTemplate.id: The template's id. It wins over the name.
launchTemplate.name: The template's name.
launchTemplate.version: A number, $Latest or $Default, which is the default.
mixedInstancesPolicy: Launches several types of instance, On-Demand and Spot.
launchConfiguration: The name of a launch configuration.
vpcZoneIdentifier: The ids of the subnets.
availabilityZones: The zones whose default subnets are used, in their place.
availabilityZoneDistribution: How instances are spread over the zones.
availabilityZoneDistribution.capacityDistributionStrategy: Whether a launch that fails is tried in another zone.
placementGroup: The name of a placement group.
capacityReservationSpecification: How Capacity Reservations are used.
capacityReservationSpecification.capacityReservationPreference: Whether instances must, may or do not use one.
capacityReservationSpecification.capacityReservationTarget: Which ones.
capacityReservationSpecification.capacityReservationTarget.capacityReservationIds: Their ids.
capacityReservationSpecification.capacityReservationTarget.capacityReservationResourceGroupArns: Resource groups of
    them.
capacityRebalance: Replaces a Spot Instance as soon as it is at risk.
healthCheckType: The checks that count, such as EC2 or ELB, joined by commas.
healthCheckGracePeriod: The seconds before a new instance is checked. The default is 300.
defaultCooldown: The seconds between two changes by simple scaling policies.
defaultInstanceWarmup: The seconds until a new instance's metrics count.
maxInstanceLifetime: The seconds after which an instance is replaced. It is 0 for never, or at least 86400.
instanceMaintenancePolicy: How far capacity may stray while instances are replaced.
instanceMaintenancePolicy.minHealthyPercentage: The least, in percent of the desired capacity.
instanceMaintenancePolicy.maxHealthyPercentage: The most, in percent of the desired capacity.
protectFromScaleIn: New instances are protected from scaling in. A delete lifts that protection.
terminationPolicies: How the instances to terminate are picked, in order.
suspendedProcesses: The processes that do not run, such as AZRebalance.
enabledMetrics: The group's metrics that go to CloudWatch.
metricsGranularity: How often they do.
serviceLinkedRoleArn: The role with which Auto Scaling calls other services.
context: AWS reserves this.
tag: The group's tags. One that this list never had is left alone.
tag.key: Its key.
tag.value: Its value, which may be empty.
tag.propagateAtLaunch: New instances get it too.
trafficSource: What sends traffic to the instances. One that this list never had is left alone.
trafficSource.identifier: A target group's ARN, or a classic load balancer's name.
trafficSource.type: elb, elbv2 or vpc-lattice.
initialLifecycleHook: Hooks that are there before the first instance. Later ones are LifecycleHook objects.
initialLifecycleHook.name: The hook's name.
initialLifecycleHook.lifecycleTransition: autoscaling:EC2_INSTANCE_LAUNCHING or autoscaling:EC2_INSTANCE_TERMINATING.
initialLifecycleHook.defaultResult: What happens when the time is up, CONTINUE or ABANDON.
initialLifecycleHook.heartbeatTimeout: The seconds for which an instance is held after its last heartbeat.
initialLifecycleHook.notificationTargetArn: The SNS topic or SQS queue that is told of each instance.
initialLifecycleHook.roleArn: The role that may publish to that target.
initialLifecycleHook.notificationMetadata: Text that goes with each message.
warmPool: Instances that are kept prepared beside the group.
warmPool.minSize: The fewest.
warmPool.maxGroupPreparedCapacity: The most in the group and the pool together. At -1, the default, it is maxSize.
warmPool.poolState: The state in which they wait. The default is Stopped.
warmPool.instanceReusePolicy: What becomes of instances that leave the group.
warmPool.instanceReusePolicy.reuseOnScaleIn: They return to the pool.
instanceRefresh: Replaces the instances once what the group launches has changed. A refresh under way is cancelled
    first.
instanceRefresh.strategy: How they are replaced, such as Rolling.
instanceRefresh.triggers: Further fields whose change starts a refresh, by Terraform's names,
    such as tag or vpc_zone_identifier.
instanceRefresh.preferences: How fast it goes, and what it spares.
instanceRefresh.preferences.minHealthyPercentage: The least capacity meanwhile, in percent.
instanceRefresh.preferences.maxHealthyPercentage: The most capacity meanwhile, in percent.
instanceRefresh.preferences.instanceWarmup: The seconds until a new instance counts as ready.
instanceRefresh.preferences.checkpointPercentages: The percentages at which it pauses, rising.
instanceRefresh.preferences.checkpointDelay: The seconds of each pause.
instanceRefresh.preferences.skipMatching: Spares instances that are up to date.
instanceRefresh.preferences.scaleInProtectedInstances: Refresh, Ignore or Wait. The default is Ignore.
instanceRefresh.preferences.standbyInstances: Terminate, Ignore or Wait. The default is Ignore.
instanceRefresh.preferences.autoRollback: AWS undoes a refresh that fails.
instanceRefresh.preferences.alarmSpecification: What makes it fail.
instanceRefresh.preferences.alarmSpecification.alarms: The names of CloudWatch alarms.
waitForCapacityTimeout: How long a new group's Ready waits for healthy instances. The default is 10m,
    and 0 is not at all.
minElbCapacity: It also waits until this many are healthy in each target group.
waitForElbCapacity: The same. It wins over minElbCapacity.
ignoreFailedScalingActivities: A launch that fails during that wait is not reported in Synced.
forceDelete: A delete terminates the instances at once, where it would otherwise scale the group to 0 and wait.
forceDeleteWarmPool: The same for the warm pool alone.
arn: The group's ARN.
loadBalancers: The names of the attached classic load balancers.
targetGroupArns: The attached target groups.
predictedCapacity: The capacity that predictive scaling forecasts.
warmPoolSize: How many instances the warm pool has.
v1beta1.tags: An older form of tag, with key, value and propagate_at_launch in each map.
