apiVersion: cloudfront.aws.upbound.io/v1beta2
kind: MonitoringSubscription
metadata:
  name: example
spec:
  forProvider:
    distributionIdRef: { name: site }
    monitoringSubscription:
      realtimeMetricsSubscriptionConfig: { realtimeMetricsSubscriptionStatus: Enabled }
---
needs:
  site: cloudfront/distribution
  shop: cloudfront/distribution
changes:
  - monitoringSubscription: { realtimeMetricsSubscriptionConfig: { realtimeMetricsSubscriptionStatus: Disabled } }
drifts:
  - monitoringSubscription: { realtimeMetricsSubscriptionConfig: { realtimeMetricsSubscriptionStatus: Enabled } }
immutable: { distributionId: "${shop.id}" }
replaced: true
skip:
  namesake: A parent's setting needs no proof
