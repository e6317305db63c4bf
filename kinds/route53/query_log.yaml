kind: QueryLog
about: Sends the queries that a public zone answers to CloudWatch Logs. A zone has one.
is: [disposable]
identity: { by: aws, at: Id, pattern: "[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}" }
this: { Id: "{id}" }
create: { call: CreateQueryLoggingConfig, id: "{reply.QueryLoggingConfig.Id}", taken: QueryLoggingConfigAlreadyExists }
read: { call: ListQueryLoggingConfigs, match: Id }
findByKey: { call: ListQueryLoggingConfigs, match: HostedZoneId, value: "{key.zoneId}" }
delete: { call: DeleteQueryLoggingConfig, gone: NoSuchQueryLoggingConfig, idempotent: true }
key: [zoneId]
needed: [zoneId, cloudwatchLogGroupArn]
immutable: [zoneId, cloudwatchLogGroupArn]
anyRegion: [cloudwatchLogGroupArn]
fields:
  arn: { text: "arn:{partition}:route53:::queryloggingconfig/{id}" }
  zoneId: { member: HostedZoneId, parent: true }
  cloudwatchLogGroupArn: { member: CloudWatchLogsLogGroupArn, normal: normal_log_group }
