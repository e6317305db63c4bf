# The metrics that a dashboard has for each account, or for each bucket.
unset:
  clear: [activityMetrics, advancedCostOptimizationMetrics, advancedDataProtectionMetrics, advancedPerformanceMetrics,
    detailedStatusCodeMetrics, prefixLevel]
fields:
  detailedStatusCodeMetrics: { member: DetailedStatusCodesMetrics }
  activityMetrics.enabled advancedCostOptimizationMetrics.enabled: &switch { member: IsEnabled }
  advancedDataProtectionMetrics.enabled advancedPerformanceMetrics.enabled: *switch
  detailedStatusCodeMetrics.enabled prefixLevel.storageMetrics.enabled: *switch
