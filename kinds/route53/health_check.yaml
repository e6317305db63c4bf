kind: HealthCheck
about: Tells records whether an endpoint, an alarm or a group of other checks is healthy.
like: referenced
is: [coexists]
identity: { by: aws, at: Id, pattern: "[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}" }
this: { HealthCheckId: "{id}" }
gone: NoSuchHealthCheck
configuration: HealthCheckConfig
create: { call: CreateHealthCheck, id: "{reply.HealthCheck.Id}" }
read: { call: ListHealthChecks, match: Id, gone: null }
findByKey: ListHealthChecks
# One that another AWS service made can only be changed through that service.
import: { at: "", except: { service: item.LinkedService }, name: "{item.Id}" }
delete: { call: DeleteHealthCheck, idempotent: true }
onDelete: noData
tags:
  read: { call: ListTagsForResources, with: { ResourceType: healthcheck }, list: ResourceTagSets.ResourceTagSet,
      batch: ResourceIds.ResourceId, most: 10, match: ResourceId }
  create: leave_untagged
  change: change_tags
update:
  UpdateHealthCheck: { shape: shape_resets, together: true, wantedOnly: true, changedOnly: true,
      fields: [ipAddress, port, resourcePath, fqdn, searchString, failureThreshold, invertHealthcheck, disabled,
        childHealthThreshold, childHealthchecks, enableSni, regions, cloudwatchAlarmName, cloudwatchAlarmRegion,
        insufficientDataHealthStatus] }
  # Route 53 keeps a copy of the alarm's settings, and takes a new one only when the alarm is named again.
  alarm: { call: UpdateHealthCheck, together: true, fields: [triggers], with: {
      AlarmIdentifier.Region: "{have.cloudwatchAlarmRegion?}", AlarmIdentifier.Name: "{have.cloudwatchAlarmName?}" } }
calls: { ChangeTagsForResource: { with: { ResourceType: healthcheck, ResourceId: "{id}" }, idempotent: true } }
prepare: prepare_check
rights: [cloudwatch:DescribeAlarms, route53-recovery-control-config:DescribeRoutingControl]
immutable: [type, requestInterval, measureLatency, routingControlArn]
notAdded: [ipAddress]
notLateInit: [regions, triggers]
unreadable: [triggers]
zeroIsUnset: [port, requestInterval, failureThreshold]
unset:
  clear: [ipAddress, resourcePath, fqdn, measureLatency, invertHealthcheck, disabled, childHealthchecks, regions,
    insufficientDataHealthStatus, routingControlArn]
  aws: [port, searchString, requestInterval, failureThreshold, childHealthThreshold, enableSni, cloudwatchAlarmName,
    cloudwatchAlarmRegion, triggers]
fields:
  arn: { text: "arn:{partition}:route53:::healthcheck/{id}" }
  ipAddress: { normal: normal_address }
  fqdn: { member: FullyQualifiedDomainName }
  invertHealthcheck: { member: Inverted }
  measureLatency: { ignoredIf: want.type = CALCULATED|CLOUDWATCH_METRIC }
  enableSni: { ignoredIf: not want.type = HTTPS* }
  regions: { same: same_regions }
  childHealthThreshold: { member: HealthThreshold, ignoredIf: &plain not want.type = CALCULATED }
  childHealthchecks: { ignoredIf: *plain }
  cloudwatchAlarmName: { member: AlarmIdentifier.Name, ignoredIf: &unalarmed not want.type = CLOUDWATCH_METRIC }
  cloudwatchAlarmRegion: { member: AlarmIdentifier.Region, ignoredIf: *unalarmed }
  insufficientDataHealthStatus: { cleared: LastKnownStatus, normal: normal_lower, ignoredIf: *unalarmed }
  triggers: { send: null, afterCreate: false }
