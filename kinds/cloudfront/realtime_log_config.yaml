kind: RealtimeLogConfig
about: Which fields of requests go to a Kinesis stream as they happen. The external name is its ARN.
is: [steadyId]
identity: { by: aws, at: ARN, pattern: "arn:[a-z-]+:cloudfront::[0-9]{12}:realtime-log-config/.+" }
this: { ARN: "{id}" }
gone: NoSuchRealtimeLogConfig
create: { call: CreateRealtimeLogConfig, id: "{reply.RealtimeLogConfig.ARN}", taken: RealtimeLogConfigAlreadyExists }
read: { call: ListRealtimeLogConfigs, match: ARN }
findByKey: { call: GetRealtimeLogConfig, with: { Name: "{key.name}" }, gone: NoSuchRealtimeLogConfig }
import: ListRealtimeLogConfigs
delete: DeleteRealtimeLogConfig
onDelete: noData
update: { UpdateRealtimeLogConfig: { together: true, fields: [endpoint, fields, samplingRate] } }
rights: [iam:PassRole@cloudfront.amazonaws.com]
key: [name]
immutable: [name]
needed: [endpoint.streamType, endpoint.kinesisStreamConfig, endpoint.kinesisStreamConfig.roleArn,
  endpoint.kinesisStreamConfig.streamArn]
fields:
  endpoint: { member: EndPoints, listOfOne: true }
  endpoint.streamType: { choices: [Kinesis] }
