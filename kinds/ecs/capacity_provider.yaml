kind: CapacityProvider
about: Where ECS gets instances for tasks. Its name in AWS is the external name.
identity: { by: name, at: name, nameIn: name_in, pattern: "[A-Za-z0-9_-]{1,255}" }
this: { name: "{id}", capacityProvider: "{id}", resourceArn: "{raw.capacityProviderArn}" }
create: CreateCapacityProvider
read: { call: DescribeCapacityProviders, with: { include: [TAGS] }, list: capacityProviders, batch: capacityProviders,
    most: 100 }
states: { at: status, busy: PROVISIONING, deleting: DEPROVISIONING, gone: INACTIVE, unready: PROVISIONING }
lastUpdate: { at: updateStatus, busy: [CREATE_IN_PROGRESS, UPDATE_IN_PROGRESS], failed: [CREATE_FAILED, UPDATE_FAILED],
    reason: updateStatusReason }
import: { call: DescribeCapacityProviders, list: capacityProviders, at: name,
    except: { aws: item = FARGATE|FARGATE_SPOT } }
delete: { call: DeleteCapacityProvider, with: { cluster: "{raw.cluster?}" } }
tags: { put: TagResource, drop: UntagResource }
update:
  group: { call: UpdateCapacityProvider, together: true, fields: [autoScalingGroupProvider] }
  instances: { call: UpdateCapacityProvider, with: { cluster: "{raw.cluster?}" }, together: true,
      fields: [managedInstancesProvider] }
checks:
  - { if: want.autoScalingGroupProvider and want.cluster, refuse: cluster is only for a managedInstancesProvider }
beforeCreate:
  - { if: want.managedInstancesProvider and not want.cluster, refuse: managedInstancesProvider needs a cluster }
beforeDelete: [{ if: raw.updateStatus = DELETE_IN_PROGRESS, wait: true }]
onDelete: noData
rights: [iam:CreateServiceLinkedRole@ecs.amazonaws.com, iam:PassRole@ecs.amazonaws.com, iam:PassRole@ec2.amazonaws.com,
  autoscaling:DescribeAutoScalingGroups, autoscaling:CreateOrUpdateTags]
oneOf: { source: [autoScalingGroupProvider, managedInstancesProvider] }
needed: [autoScalingGroupProvider, autoScalingGroupProvider.autoScalingGroupArn,
  managedInstancesProvider.infrastructureRoleArn, managedInstancesProvider.instanceLaunchTemplate,
  managedInstancesProvider.instanceLaunchTemplate.ec2InstanceProfileArn,
  managedInstancesProvider.instanceLaunchTemplate.networkConfiguration,
  managedInstancesProvider.instanceLaunchTemplate.networkConfiguration.subnets,
  managedInstancesProvider.instanceLaunchTemplate.storageConfiguration.storageSizeGib]
immutable: [cluster, autoScalingGroupProvider.autoScalingGroupArn,
  managedInstancesProvider.instanceLaunchTemplate.capacityOptionType]
whole: [managedInstancesProvider.infrastructureOptimization,
  managedInstancesProvider.instanceLaunchTemplate.instanceRequirements,
  managedInstancesProvider.instanceLaunchTemplate.storageConfiguration]
enum: [autoScalingGroupProvider.managedDraining, autoScalingGroupProvider.managedTerminationProtection,
  autoScalingGroupProvider.managedScaling.status, managedInstancesProvider.propagateTags,
  managedInstancesProvider.instanceLaunchTemplate.monitoring,
  managedInstancesProvider.instanceLaunchTemplate.capacityOptionType]
unset:
  clear: [cluster, managedInstancesProvider.propagateTags, managedInstancesProvider.infrastructureOptimization,
    managedInstancesProvider.instanceLaunchTemplate.monitoring,
    managedInstancesProvider.instanceLaunchTemplate.instanceRequirements,
    managedInstancesProvider.instanceLaunchTemplate.storageConfiguration,
    managedInstancesProvider.instanceLaunchTemplate.networkConfiguration.securityGroups]
  aws: [autoScalingGroupProvider, managedInstancesProvider]
fields:
  id arn: { text: "{raw.capacityProviderArn}" }
  cluster: { normal: normal_name }
  autoScalingGroupProvider.autoScalingGroupArn: { sendUpdate: null }
  managedInstancesProvider.instanceLaunchTemplate.capacityOptionType: { sendUpdate: null }
  managedInstancesProvider.propagateTags: { cleared: NONE }
  managedInstancesProvider.instanceLaunchTemplate.monitoring: { cleared: BASIC }
  managedInstancesProvider.instanceLaunchTemplate.instanceRequirements: { like: requirements }
