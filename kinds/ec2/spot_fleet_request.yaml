kind: SpotFleetRequest
about: A Spot Fleet, which launches Spot instances, and perhaps On-Demand ones, up to a target.
like: fleet
identity: { by: aws, pattern: "sfr-[0-9a-f-]{8,}", at: spotFleetRequestId }
this: { SpotFleetRequestId: "{id}" }
create:
  call: RequestSpotFleet
  id: "{reply.spotFleetRequestId}"
  token: SpotFleetRequestConfig.ClientToken
  shape: shape_spot_fleet
  reads:
    # Settings for a root disk need its device's name, which only the image tells.
    images: { call: DescribeImages, with: { IncludeDeprecated: true }, list: imagesSet, shape: shape_fleet_images,
        if: want.launchSpecification.rootBlockDevice }
read: { call: DescribeSpotFleetRequests, batch: SpotFleetRequestId, gone: InvalidSpotFleetRequestId.NotFound }
findByTag: { call: DescribeSpotFleetRequests, tags: tagSet }
states: { at: spotFleetRequestState, busy: [submitted, modifying], failed: failed, deleting: cancelled_terminating,
    gone: [cancelled, cancelled_running] }
delete:
  call: CancelSpotFleetRequests
  with: { SpotFleetRequestId: null, SpotFleetRequestId.0: "{id}",
      TerminateInstances: "{have.terminateInstancesOnDelete|have.terminateInstancesWithExpiration}" }
  unsuccessful: unsuccessfulFleetRequestSet.error
  gone: fleetRequestIdDoesNotExist
beforeDelete: { if: raw.spotFleetRequestState = failed, release: true }
tags: { type: spot-fleet-request, createParam: SpotFleetRequestConfig.TagSpecification.0.Tag,
    typeParam: SpotFleetRequestConfig.TagSpecification.0.ResourceType }
update:
  ModifySpotFleetRequest:
    together: true
    changedOnly: true
    fields: &mutable [targetCapacity, onDemandTargetCapacity, excessCapacityTerminationPolicy, context]
afterUpdate:
  - { if: not fresh or not want.waitForFulfillment or raw.activityStatus = fulfilled, stop: true }
  - { if: raw.activityStatus = error, refuse: "AWS cannot fulfil {id}: the fleet's history says why" }
  - wait: true
onDelete:
  if: have.terminateInstancesOnDelete = true or not has have.terminateInstancesOnDelete and
    have.terminateInstancesWithExpiration
  destroys: Where the spec says to terminate its instances, the disks that end with them are deleted
onChange: { fields: targetCapacity, if: "new < {old} and not want.excessCapacityTerminationPolicy = [Nn]oTermination",
    rolls: "A lower capacity terminates instances, unless the policy is NoTermination" }
prepare: prepare_spot_fleet
rights: [iam:PassRole@spotfleet.amazonaws.com, iam:CreateServiceLinkedRole@spotfleet.amazonaws.com]
needed: [launchSpecification, launchTemplateConfig, launchSpecification.ami, launchSpecification.instanceType,
  launchSpecification.ebsBlockDevice.deviceName]
oneOf: { launch: [launchSpecification, launchTemplateConfig] }
immutable: [iamFleetRole, &fixed [launchSpecification, launchTemplateConfig, fleetType, allocationStrategy,
  onDemandAllocationStrategy, onDemandMaxTotalPrice, spotPrice, instanceInterruptionBehaviour, instancePoolsToUseCount,
  targetCapacityUnitType, spotMaintenanceStrategies], &balancers [loadBalancers, targetGroupArns]]
under:
  spotFleetRequestConfig: [iamFleetRole, *fixed, *balancers, *mutable, clientToken, replaceUnhealthyInstances,
    terminateInstancesWithExpiration, validFrom, validUntil]
notLateInit: [spotMaintenanceStrategies]
local: [terminateInstancesOnDelete, waitForFulfillment]
private: [launchSpecification.userData]
unordered: [launchSpecification, launchSpecification.ebsBlockDevice, launchSpecification.ephemeralBlockDevice,
  launchTemplateConfig, launchTemplateConfig.overrides]
enum: [fleetType, allocationStrategy, onDemandAllocationStrategy, instanceInterruptionBehaviour]
unset:
  clear: [onDemandTargetCapacity, *fixed, launchSpecification.rootBlockDevice.deleteOnTermination,
    launchSpecification.ebsBlockDevice.deleteOnTermination]
  aws: [*balancers, launchSpecification.availabilityZone, launchSpecification.keyName, launchSpecification.subnetId,
    launchSpecification.placementGroup, launchSpecification.vpcSecurityGroupIds, launchSpecification.rootBlockDevice,
    launchSpecification.ebsBlockDevice, launchTemplateConfig.overrides.priority,
    launchTemplateConfig.overrides.spotPrice, launchTemplateConfig.overrides.subnetId,
    launchTemplateConfig.overrides.weightedCapacity]
fields:
  spotRequestState: { from: spotFleetRequestState }
  fleetType: { member: type, cleared: maintain }
  allocationStrategy onDemandAllocationStrategy: { cleared: lowestPrice }
  instanceInterruptionBehaviour: { member: instanceInterruptionBehavior, cleared: terminate }
  targetCapacity: { sendUpdate: TargetCapacity }
  onDemandTargetCapacity: { sendUpdate: OnDemandTargetCapacity }
  context: { sendUpdate: Context }
  # AWS reports Default for default.
  excessCapacityTerminationPolicy: { sendUpdate: ExcessCapacityTerminationPolicy, normal: normal_lower,
      cleared: Default }
  terminateInstancesOnDelete: { choices: ["true", "false"] }
  # Upstream's default is 1, which AWS refuses with most strategies.
  instancePoolsToUseCount: { cleared: 1, ignoredIf: want.instancePoolsToUseCount < 2 }
  spotPrice onDemandMaxTotalPrice launchSpecification.spotPrice launchSpecification.weightedCapacity:
    { normal: normal_price }
  loadBalancers: { wrap: Name, member: loadBalancersConfig.classicLoadBalancersConfig.classicLoadBalancers,
      from: spotFleetRequestConfig.loadBalancersConfig.classicLoadBalancersConfig.classicLoadBalancers.name }
  targetGroupArns: { wrap: Arn, member: loadBalancersConfig.targetGroupsConfig.targetGroups,
      from: spotFleetRequestConfig.loadBalancersConfig.targetGroupsConfig.targetGroups.arn }
  launchTemplateConfig.overrides: { like: override }
  launchTemplateConfig.launchTemplateSpecification.id: { member: launchTemplateId }
  launchTemplateConfig.launchTemplateSpecification.name: { member: launchTemplateName }
  launchSpecification: { like: fleet_launch, read: read_fleet_launches }
