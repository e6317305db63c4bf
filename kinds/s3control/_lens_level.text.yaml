activityMetrics: Requests and bytes.
activityMetrics.enabled: &on Whether they are gathered.
advancedCostOptimizationMetrics: Life-cycle rules and unfinished uploads.
advancedCostOptimizationMetrics.enabled: *on
advancedDataProtectionMetrics: Encryption and replication.
advancedDataProtectionMetrics.enabled: *on
advancedPerformanceMetrics: Sizes and patterns of requests.
advancedPerformanceMetrics.enabled: *on
detailedStatusCodeMetrics: Replies by status.
detailedStatusCodeMetrics.enabled: *on
prefixLevel: The metrics for each prefix.
prefixLevel.storageMetrics: Bytes and objects.
prefixLevel.storageMetrics.enabled: *on
prefixLevel.storageMetrics.selectionCriteria: Which prefixes count.
prefixLevel.storageMetrics.selectionCriteria.delimiter: The character that parts them.
prefixLevel.storageMetrics.selectionCriteria.maxDepth: How deep they go.
prefixLevel.storageMetrics.selectionCriteria.minStorageBytesPercentage: The least share of the bucket that one must hold.
