launchTemplate: What to launch.
launchTemplate.launchTemplateSpecification: The launch template.
launchTemplate.override: The types of instance, in order of priority.
launchTemplate.override.instanceType: One type.
launchTemplate.override.instanceRequirements: What to pick types by, in its place.
launchTemplate.override.weightedCapacity: How many units of capacity one such instance is.
launchTemplate.override.launchTemplateSpecification: Another template for this type.
instancesDistribution: How much of the group is On-Demand, and how much Spot.
instancesDistribution.onDemandAllocationStrategy: How On-Demand types are picked, prioritized or lowest-price.
instancesDistribution.onDemandBaseCapacity: How much capacity is always On-Demand.
instancesDistribution.onDemandPercentageAboveBaseCapacity: The On-Demand share of the rest.
instancesDistribution.spotAllocationStrategy: How Spot pools are picked, such as price-capacity-optimized.
instancesDistribution.spotInstancePools: With lowest-price, over how many pools.
instancesDistribution.spotMaxPrice: The most dollars an hour for a unit of Spot capacity.
