# What a group picks instance types by. An upper limit of 0 stands for none, but for accelerators.
needed: [vcpuCount, vcpuCount.min, memoryMib, memoryMib.min]
enum: [bareMetal, burstablePerformance, localStorage]
zeroIsUnset: [vcpuCount.max, memoryMib.max, memoryGibPerVcpu.min, memoryGibPerVcpu.max, networkBandwidthGbps.max,
  networkInterfaceCount.max, baselineEbsBandwidthMbps.max, totalLocalStorageGb.max, acceleratorTotalMemoryMib.max,
  onDemandMaxPricePercentageOverLowestPrice, spotMaxPricePercentageOverLowestPrice,
  maxSpotPriceAsPercentageOfOptimalOnDemandPrice]
