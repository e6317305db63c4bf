distributionId: The distribution.
monitoringSubscription: What it reports.
monitoringSubscription.realtimeMetricsSubscriptionConfig: The additional metrics, which are billed.
monitoringSubscription.realtimeMetricsSubscriptionConfig.realtimeMetricsSubscriptionStatus: Enabled or Disabled.
