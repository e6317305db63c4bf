vcpuCount: Virtual CPUs.
vcpuCount.min: The least.
vcpuCount.max: The most.
memoryMib: Memory.
memoryMib.min: The least.
memoryMib.max: The most.
memoryGibPerVcpu: Memory for each virtual CPU.
memoryGibPerVcpu.min: The least.
memoryGibPerVcpu.max: The most.
networkBandwidthGbps: Network bandwidth.
networkBandwidthGbps.min: The least.
networkBandwidthGbps.max: The most.
networkInterfaceCount: Network interfaces.
networkInterfaceCount.min: The least.
networkInterfaceCount.max: The most.
baselineEbsBandwidthMbps: Bandwidth to EBS.
baselineEbsBandwidthMbps.min: The least.
baselineEbsBandwidthMbps.max: The most.
totalLocalStorageGb: Instance store.
totalLocalStorageGb.min: The least.
totalLocalStorageGb.max: The most.
acceleratorTotalMemoryMib: The accelerators' memory.
acceleratorTotalMemoryMib.min: The least.
acceleratorTotalMemoryMib.max: The most.
acceleratorCount: Accelerators.
acceleratorCount.min: The least.
acceleratorCount.max: The most; 0 rules accelerators out.
acceleratorManufacturers: Such as nvidia.
acceleratorNames: Such as a100.
acceleratorTypes: Such as gpu.
allowedInstanceTypes: The only types to use; * is a wildcard.
excludedInstanceTypes: Types never to use; * is a wildcard.
cpuManufacturers: Such as amd.
instanceGenerations: current, previous or both.
localStorageTypes: hdd, ssd or both.
bareMetal: Bare-metal types.
burstablePerformance: Burstable types.
localStorage: Types with an instance store.
requireHibernateSupport: Only types that can hibernate.
onDemandMaxPricePercentageOverLowestPrice: How much dearer than the cheapest match a type may be.
spotMaxPricePercentageOverLowestPrice: The same for Spot prices.
maxSpotPriceAsPercentageOfOptimalOnDemandPrice: The Spot limit, against the best On-Demand price.
