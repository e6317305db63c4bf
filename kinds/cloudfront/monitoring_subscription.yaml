kind: MonitoringSubscription
about: Whether a distribution reports its additional metrics to CloudWatch. The external name is the distribution's id.
like: setting
is: [disposable]
identity: { form: "{distributionId}" }
this: { DistributionId: "{key.distributionId}" }
gone: &gone [NoSuchMonitoringSubscription, NoSuchDistribution]
create: CreateMonitoringSubscription
read: { call: GetMonitoringSubscription, list: null }
import: { under: Distribution, call: GetMonitoringSubscription, with: { DistributionId: "{id}" }, at: "", name: "{id}",
    gone: *gone }
delete: DeleteMonitoringSubscription
update: { CreateMonitoringSubscription: [monitoringSubscription] }
needed: [monitoringSubscription.realtimeMetricsSubscriptionConfig,
  &status monitoringSubscription.realtimeMetricsSubscriptionConfig.realtimeMetricsSubscriptionStatus]
enum: [*status]
fields:
  distributionId: { text: "{key.distributionId}" }
  monitoringSubscription: { whole: true, send: "", from: "" }
