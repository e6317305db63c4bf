kind: AutoscalingGroup
about: A group of instances that AWS keeps at a size. Its name in AWS is the external name.
identity: { by: name, at: AutoScalingGroupName, serial: AutoScalingGroupARN }
this: { AutoScalingGroupName: "{id}" }
create: { call: CreateAutoScalingGroup, shape: shape_group }
read: { call: DescribeAutoScalingGroups, batch: AutoScalingGroupNames, most: 50, pick: pick_group }
reads:
  refreshes: { call: DescribeInstanceRefreshes, list: InstanceRefreshes, paged: false,
      if: progress.refresh and not deleting }
  activities: { call: DescribeScalingActivities, list: Activities, paged: false, when: awaits_instances }
  targets: { call: elbv2:DescribeTargetHealth, list: TargetHealthDescriptions, each: TargetGroupARNs,
      with: { TargetGroupArn: "{each}" }, gone: TargetGroupNotFound, when: awaits_targets }
states: { at: Status, deleting: Deleting }
delete: { call: DeleteAutoScalingGroup, with: { ForceDelete: "{have.forceDelete}" } }
tags: { ownerOnly: true, create: tag_group, from: Tags }
update:
  processes:
    fields: [suspendedProcesses]
    # To these calls, and to those for metrics, an empty list means all.
    rules:
      - { if: added, call: SuspendProcesses, with: { ScalingProcesses: "{added}" }, idempotent: true }
      - { if: removed, call: ResumeProcesses, with: { ScalingProcesses: "{removed}" }, idempotent: true }
  tags: { plan: plan_tags, fields: [tag] }
  UpdateAutoScalingGroup:
    together: true
    changedOnly: true
    wantedOnly: true
    shape: shape_group_update
    fields: [minSize, maxSize, &launch [launchConfiguration, launchTemplate, mixedInstancesPolicy],
      &chosen [desiredCapacity, availabilityZones, vpcZoneIdentifier, availabilityZoneDistribution,
        capacityReservationSpecification, defaultCooldown, healthCheckType, serviceLinkedRoleArn, context],
      &none [capacityRebalance, defaultInstanceWarmup, desiredCapacityType, healthCheckGracePeriod,
        instanceMaintenancePolicy, maxInstanceLifetime, placementGroup, protectFromScaleIn, terminationPolicies]]
  traffic: { plan: plan_traffic, fields: [trafficSource] }
  metrics:
    fields: [enabledMetrics]
    rules:
      - { if: added, call: EnableMetricsCollection, with: { Metrics: "{added}", Granularity: 1Minute },
          idempotent: true }
      - { if: removed, call: DisableMetricsCollection, with: { Metrics: "{removed}" }, idempotent: true }
  pool: { call: PutWarmPool, plan: plan_warm_pool, fields: [warmPool] }
calls:
  CreateOrUpdateTags: { idempotent: true, shape: shape_group }
  DeleteTags: { idempotent: true, shape: shape_group }
  AttachTrafficSources: { idempotent: true }
  DetachTrafficSources: {}
  PutWarmPool: { idempotent: true }
  DeleteWarmPool: {}
  StartInstanceRefresh: {}
  CancelInstanceRefresh: {}
checks:
  - { if: "has want.maxSize and want.minSize > {want.maxSize}", refuse: minSize is more than maxSize }
prepare: prepare_group
afterUpdate: [note_listed, refresh_instances, await_capacity]
beforeDelete:
  # Emptying the group first would get around the protection.
  - if: raw.DeletionProtection = prevent-all-deletion or raw.DeletionProtection = prevent-force-deletion and
      have.forceDelete
    refuse: "the group {id} has the deletion protection {raw.DeletionProtection}: switch it off in AWS"
  - hook: remove_warm_pool
  - { if: have.forceDelete, stop: true }
  - { if: have.maxSize or have.desiredCapacity, call: UpdateAutoScalingGroup, idempotent: true,
      with: { MinSize: 0, MaxSize: 0, DesiredCapacity: 0 } }
  - { each: raw.Instances, if: item.ProtectedFromScaleIn and not item.LifecycleState = Terminat*,
      call: SetInstanceProtection,
      with: { InstanceIds.0: "{item.InstanceId}", ProtectedFromScaleIn: false }, idempotent: true }
  - if: raw.Instances and have.suspendedProcesses = Terminate
    refuse: "the group {id} cannot empty while its Terminate process is suspended: resume that in AWS,
        or set forceDelete"
  - { if: raw.Instances, wait: true }
onDelete:
  - destroys: Its instances are terminated, with the disks that end with them
  - if: raw.DeletionProtection = prevent-all-deletion or raw.DeletionProtection = prevent-force-deletion and
      have.forceDelete
    refused: AWS does not delete a group that has deletion protection
onChange:
  - when: starts_refresh
    rolls: With instanceRefresh, a new launch configuration, template, mixed policy or trigger replaces the instances
  - { fields: [desiredCapacity, maxSize], if: "new < {have.desiredCapacity}",
      rolls: A size below the present one terminates instances }
  - { fields: maxInstanceLifetime, if: "new and not old or new and new < {old}",
      rolls: A shorter lifetime replaces the instances that are older }
older: { tags: "!tag" }
rights: [ec2:RunInstances, ec2:CreateTags, ec2:DescribeLaunchTemplateVersions, ssm:GetParameters,
  iam:PassRole@ec2.amazonaws.com, iam:PassRole@autoscaling.amazonaws.com,
      iam:CreateServiceLinkedRole@autoscaling.amazonaws.com]
needed: [launchConfiguration, tag.value, tag.propagateAtLaunch, initialLifecycleHook.lifecycleTransition,
  instanceMaintenancePolicy.minHealthyPercentage, instanceMaintenancePolicy.maxHealthyPercentage]
oneOf: { launch: *launch, place: [availabilityZones, vpcZoneIdentifier] }
local: [forceDelete, forceDeleteWarmPool, ignoreFailedScalingActivities, instanceRefresh, minElbCapacity,
  waitForCapacityTimeout, waitForElbCapacity]
whole: [launchTemplate, mixedInstancesPolicy, instanceMaintenancePolicy, capacityReservationSpecification]
itemKey: [tag.key, trafficSource.identifier, initialLifecycleHook.name]
unordered: [tag, trafficSource, initialLifecycleHook]
mayBeEmpty: [tag.value, warmPool]
volatile: [desiredCapacity]
zeroIsUnset: [initialLifecycleHook.heartbeatTimeout]
enum: [availabilityZoneDistribution.capacityDistributionStrategy,
  capacityReservationSpecification.capacityReservationPreference, warmPool.poolState]
notLateInit: [*launch, desiredCapacity, desiredCapacityType, availabilityZones, tag, trafficSource, terminationPolicies,
  suspendedProcesses, warmPool]
unset:
  clear: [*launch, *none, launchTemplate.version, enabledMetrics, suspendedProcesses, tag, warmPool,
      initialLifecycleHook,
    capacityReservationSpecification.capacityReservationTarget]
  aws: [*chosen, launchTemplate.id, launchTemplate.name, trafficSource, metricsGranularity,
      initialLifecycleHook.defaultResult]
fields:
  arn: { from: AutoScalingGroupARN }
  loadBalancers: { from: LoadBalancerNames }
  minSize maxSize desiredCapacity: { same: same_size }
  desiredCapacityType: { otherwise: units, choices: [units, vcpu, memory-mib] }
  launchConfiguration: { member: LaunchConfigurationName }
  launchTemplate.id: { member: LaunchTemplateId, leftoverIf: want.name }
  launchTemplate.name: { member: LaunchTemplateName }
  launchTemplate.version: { otherwise: $Default }
  mixedInstancesPolicy: { like: mixed }
  vpcZoneIdentifier: { read: read_subnets, write: write_subnets }
  healthCheckGracePeriod: { cleared: 300, initial: "300" }
  defaultInstanceWarmup: { cleared: -1, same: same_or_none }
  instanceMaintenancePolicy: { cleared: { minHealthyPercentage: -1, maxHealthyPercentage: -1 } }
  instanceMaintenancePolicy.minHealthyPercentage instanceMaintenancePolicy.maxHealthyPercentage: { same: same_or_none }
  protectFromScaleIn: { member: NewInstancesProtectedFromScaleIn }
  terminationPolicies: { otherwise: [Default] }
  suspendedProcesses: { from: SuspendedProcesses.ProcessName }
  enabledMetrics: { from: EnabledMetrics.Metric }
  metricsGranularity: { text: 1Minute, choices: [1Minute], send: null, same: same_always }
  tag: { same: same_tags, where: "not item.Key = aws:*|trimtab-uid" }
  tag.value: { otherwise: "" }
  trafficSource: { same: same_traffic }
  initialLifecycleHook: { send: LifecycleHookSpecificationList, unreadable: true, immutable: true }
  initialLifecycleHook.name: { member: LifecycleHookName }
  warmPool: { send: "", afterCreate: true, from: WarmPoolConfiguration, cleared: { minSize: -1 }, same: same_warm_pool }
  warmPool.maxGroupPreparedCapacity: { otherwise: -1 }
  warmPool.poolState: { otherwise: Stopped }
  forceDelete forceDeleteWarmPool ignoreFailedScalingActivities: { otherwise: false }
  waitForCapacityTimeout: { otherwise: 10m, format: check_timeout }
  instanceRefresh.triggers: { format: check_triggers }
  instanceRefresh.preferences.instanceWarmup instanceRefresh.preferences.checkpointDelay: { format: check_number }
