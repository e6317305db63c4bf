kind: Fleet
about: A group of On-Demand and Spot instances, launched from templates up to a target.
# An instant fleet launches in the caller's name.
like: [fleet, ebs_key]
identity: { by: aws, pattern: "fleet-[0-9a-f-]{8,}", at: fleetId }
this: { FleetId: "{id}" }
create: { call: CreateFleet, id: "{reply.fleetId}" }
# A fleet that has served its one request may report itself deleted. Another would launch as many instances again.
read: { call: DescribeFleets, batch: FleetId, gone: InvalidFleetId.NotFound,
    where: not item.fleetState = deleted_running or item.type = request }
import: { at: fleetId, misses: instant fleets }
# No listing shows an instant fleet.
findByTag: { call: DescribeTags, at: resourceId, where: item.resourceId = fleet-*,
    with: { Filter.0.Name: key, Filter.0.Value.0: "{tagKey}", Filter.1.Name: value, Filter.1.Value.0: "{tagValue}" } }
states: { at: fleetState, busy: modifying, failed: failed, deleting: deleted_terminating, gone: deleted }
lastUpdate: { at: activityStatus, failed: error, reason: errorSet.0.errorMessage }
delete: { call: DeleteFleets, with: { FleetId: null, FleetId.0: "{id}",
    TerminateInstances: "{have.terminateInstances}" }, keep: { deleted: "{id}" },
    unsuccessful: unsuccessfulFleetDeletionSet.error, gone: [InvalidFleetId.NotFound, fleetIdDoesNotExist] }
beforeDelete:
  - { if: raw.fleetState = failed|deleted_running, release: true }
  # An instant fleet can be shown as active for two days after its delete.
  - { if: "raw.type = instant and progress.deleted = {id}", release: true }
  - if: raw.type = instant and not have.terminateInstances
    refuse: AWS deletes an instant fleet only with its instances, so set terminateInstances, or orphan the object
tags: { type: fleet }
update:
  ModifyFleet:
    together: true
    fields: [launchTemplateConfig, targetCapacitySpecification.totalTargetCapacity, excessCapacityTerminationPolicy,
      context]
# One with a validFrom stays submitted until then.
afterUpdate: { if: fresh and raw.fleetState = submitted and not want.validFrom, wait: true }
onDelete: { if: have.terminateInstances,
    destroys: "With terminateInstances, its instances are terminated, with the disks that end with them" }
onChange: { fields: targetCapacitySpecification.totalTargetCapacity,
    if: "new < {old} and not want.excessCapacityTerminationPolicy = no-termination",
    rolls: "A lower capacity terminates instances, unless the policy is no-termination" }
rights: [iam:CreateServiceLinkedRole@ec2fleet.amazonaws.com, ssm:GetParameters]
needed: [targetCapacitySpecification.totalTargetCapacity, launchTemplateConfig.launchTemplateSpecification,
  launchTemplateConfig.launchTemplateSpecification.version]
immutable: [&given [type, onDemandOptions, spotOptions, targetCapacitySpecification.targetCapacityUnitType],
  &shares [targetCapacitySpecification.defaultTargetCapacityType, targetCapacitySpecification.onDemandTargetCapacity,
    targetCapacitySpecification.spotTargetCapacity]]
notLateInit: [onDemandOptions, spotOptions, &shown [fleetState, fulfilledCapacity, fulfilledOnDemandCapacity,
  fleetInstanceSet]]
local: [terminateInstances]
unordered: [launchTemplateConfig, launchTemplateConfig.override]
enum: [type, excessCapacityTerminationPolicy]
omitZero: [onDemandOptions.minTargetCapacity, spotOptions.minTargetCapacity, spotOptions.instancePoolsToUseCount,
  spotOptions.maintenanceStrategies.capacityRebalance.terminationDelay]
unset:
  clear: [*given, launchTemplateConfig.override]
  aws: [*shares, *shown, spotOptions.instancePoolsToUseCount,
    launchTemplateConfig.launchTemplateSpecification.launchTemplateId,
    launchTemplateConfig.launchTemplateSpecification.launchTemplateName]
fields:
  arn: { text: "arn:{partition}:ec2:{region}:{account}:fleet/{id}" }
  fleetState fulfilledCapacity fulfilledOnDemandCapacity fleetInstanceSet: { send: null, same: same_always }
  terminateInstances: { otherwise: false }
  excessCapacityTerminationPolicy: { cleared: termination, ignoredIf: want.type = request|instant }
  type: { cleared: maintain }
  spotOptions.instanceInterruptionBehavior: { cleared: terminate }
  launchTemplateConfig.override: { like: override }
  targetCapacitySpecification.onDemandTargetCapacity targetCapacitySpecification.spotTargetCapacity:
    { omitZero: true, same: same_if_given }
  onDemandOptions.allocationStrategy spotOptions.allocationStrategy: { normal: normal_strategy, cleared: lowestPrice }
  onDemandOptions.maxTotalPrice spotOptions.maxTotalPrice: { normal: normal_price }
  spotOptions.instancePoolsToUseCount:
    ignoredIf: want.spotOptions.allocationStrategy and not want.spotOptions.allocationStrategy = lowest*
