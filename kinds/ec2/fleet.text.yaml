type: Whether it keeps up its target, asks for it once, or launches at once what it can. Only the first can be changed
  later.
targetCapacitySpecification: How much to launch.
targetCapacitySpecification.totalTargetCapacity: The units in all.
targetCapacitySpecification.onDemandTargetCapacity: How many of them are On-Demand.
targetCapacitySpecification.spotTargetCapacity: How many are Spot.
targetCapacitySpecification.defaultTargetCapacityType: What the rest are, such as spot or on-demand.
targetCapacitySpecification.targetCapacityUnitType: "What a unit is: units, vcpu or memory-mib."
terminateInstances: Terminates the instances when the object is deleted. Otherwise they go on running.
launchTemplateConfig.launchTemplateSpecification.launchTemplateId: The template, by id.
launchTemplateConfig.launchTemplateSpecification.launchTemplateName: The template, by name.
launchTemplateConfig.override: Variants of the template to choose among.
onDemandOptions: How On-Demand instances are chosen.
onDemandOptions.allocationStrategy: lowestPrice or prioritized.
onDemandOptions.capacityReservationOptions: Its use of reserved capacity.
onDemandOptions.capacityReservationOptions.usageStrategy: With use-capacity-reservations-first, that is used up first.
onDemandOptions.maxTotalPrice: The most to pay for an hour of all of them.
onDemandOptions.minTargetCapacity: An instant fleet launches none unless it can launch this many units.
onDemandOptions.singleAvailabilityZone: An instant fleet keeps them in one zone.
onDemandOptions.singleInstanceType: An instant fleet keeps to one type.
spotOptions: How Spot instances are chosen.
spotOptions.allocationStrategy: Such as price-capacity-optimized or lowestPrice.
spotOptions.instanceInterruptionBehavior: "What an interruption does: hibernate, stop or terminate."
spotOptions.instancePoolsToUseCount: Among how many of the cheapest pools they are spread. It counts only with
  lowestPrice.
spotOptions.maintenanceStrategies: What is done about instances at risk.
spotOptions.maintenanceStrategies.capacityRebalance: Replaces an instance that is likely to be interrupted.
spotOptions.maintenanceStrategies.capacityRebalance.replacementStrategy: launch or launch-before-terminate.
spotOptions.maintenanceStrategies.capacityRebalance.terminationDelay: The seconds that the old instance then has left.
spotOptions.maxTotalPrice: The most to pay for an hour of all of them.
spotOptions.minTargetCapacity: An instant fleet launches none unless it can launch this many units.
spotOptions.singleAvailabilityZone: An instant fleet keeps them in one zone.
spotOptions.singleInstanceType: An instant fleet keeps to one type.
fleetState: Its state. AWS only reports this and the fields that follow, so a spec's values mean nothing.
fulfilledCapacity: The units that it has.
fulfilledOnDemandCapacity: Those that are On-Demand.
fleetInstanceSet: What an instant fleet launched.
fleetInstanceSet.instanceIds: The instances.
fleetInstanceSet.instanceType: Their type.
fleetInstanceSet.lifecycle: spot or on-demand.
fleetInstanceSet.platform: Windows, or empty.
