iamFleetRole: The ARN of the role with which the fleet launches and terminates instances.
fleetType: Whether it keeps up its target, or asks for it once. Only the first can be changed later.
targetCapacity: The units to launch in all.
onDemandTargetCapacity: How many of them are On-Demand.
targetCapacityUnitType: "What a unit is: units, vcpu or memory-mib."
allocationStrategy: How Spot pools are chosen.
instancePoolsToUseCount: Among how many of the cheapest pools instances are spread, with lowestPrice.
spotPrice: The most to pay for an hour of one Spot unit.
onDemandAllocationStrategy: How On-Demand types are chosen.
onDemandMaxTotalPrice: The most to pay for an hour of all On-Demand instances.
instanceInterruptionBehaviour: What an interruption does.
spotMaintenanceStrategies: What is done about instances at risk.
spotMaintenanceStrategies.capacityRebalance: Replaces an instance that is likely to be interrupted.
spotMaintenanceStrategies.capacityRebalance.replacementStrategy: launch or launch-before-terminate.
loadBalancers: The names of Classic Load Balancers that get the instances.
targetGroupArns: Target groups that get them.
launchSpecification: What to launch, in place of templates.
launchTemplateConfig.launchTemplateSpecification.id: The template, by id.
launchTemplateConfig.launchTemplateSpecification.name: The template, by name.
launchTemplateConfig.overrides: Variants of the template to choose among.
terminateInstancesOnDelete: "Whether deleting the object terminates the instances. Default: as
  terminateInstancesWithExpiration."
waitForFulfillment: A new fleet is not Ready until it has its target.
spotRequestState: Its state.
clientToken: The token of the call that made it.
