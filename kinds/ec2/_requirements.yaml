# What a fleet picks instance types by. AWS refuses an amount of 0, which stands for none, but for accelerators.
enum: [bareMetal, burstablePerformance, localStorage]
omitZero: [vcpuCount.max, memoryMib.max, memoryGibPerVcpu.min, memoryGibPerVcpu.max, networkBandwidthGbps.max,
  networkInterfaceCount.max, baselineEbsBandwidthMbps.max, totalLocalStorageGb.max, acceleratorTotalMemoryMib.max,
  onDemandMaxPricePercentageOverLowestPrice, spotMaxPricePercentageOverLowestPrice,
  maxSpotPriceAsPercentageOfOptimalOnDemandPrice]
fields: { acceleratorCount.max: { same: same_limit } }
