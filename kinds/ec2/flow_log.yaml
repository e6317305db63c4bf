kind: FlowLog
about: Records the traffic of a network, and delivers the records to CloudWatch Logs, S3 or Firehose.
like: tagged
identity: { by: aws, prefix: fl-, at: flowLogId }
create:
  call: CreateFlowLogs
  with:
    ResourceId.0: "{want.vpcId|want.subnetId|want.eniId|want.transitGatewayId|want.transitGatewayAttachmentId|want.regionalNatGatewayId}"
  shape: shape_flow_log
  id: "{reply.flowLogIdSet.0}"
  unsuccessful: unsuccessful.error
read: { call: DescribeFlowLogs, filter: flow-log-id }
states: { at: deliverLogsStatus, failed: FAILED, reason: deliverLogsErrorMessage }
delete: { call: DeleteFlowLogs, with: { FlowLogId.0: "{id}" }, gone: InvalidFlowLogId.NotFound,
    unsuccessful: unsuccessful.error }
onDelete: noData
tags: { type: vpc-flow-log }
rights: [iam:PassRole@vpc-flow-logs.amazonaws.com, logs:CreateLogDelivery, logs:DeleteLogDelivery,
  iam:CreateServiceLinkedRole@delivery.logs.amazonaws.com, firehose:TagDeliveryStream]
oneOf:
  source: &sources [vpcId, subnetId, eniId, transitGatewayId, transitGatewayAttachmentId, regionalNatGatewayId]
needed: [*sources, logDestination]
immutable: [*sources, trafficType, logDestinationType, logDestination, iamRoleArn, deliverCrossAccountRole, logFormat,
  maxAggregationInterval, destinationOptions]
notLateInit: [logFormat]
enum: [trafficType, logDestinationType, destinationOptions.fileFormat]
unset:
  clear: [trafficType, logDestinationType, iamRoleArn, deliverCrossAccountRole, maxAggregationInterval,
    destinationOptions]
  aws: [logFormat]
fields:
  arn: { text: "arn:{partition}:ec2:{region}:{account}:vpc-flow-log/{id}" }
  vpcId: { from: resourceId, where: item = vpc-* }
  subnetId: { from: resourceId, where: item = subnet-* }
  eniId: { from: resourceId, where: item = eni-* }
  transitGatewayId: { from: resourceId, where: item = tgw-* and not item = tgw-attach-* }
  transitGatewayAttachmentId: { from: resourceId, where: item = tgw-attach-* }
  regionalNatGatewayId: { from: resourceId, where: item = nat-* }
  trafficType: { ignoredIf: want.transitGatewayId or want.transitGatewayAttachmentId }
  logDestinationType: { otherwise: cloud-watch-logs }
  logDestination: { normal: normal_log_destination }
  iamRoleArn: { member: deliverLogsPermissionArn }
  maxAggregationInterval: { cleared: 600, zeroIsUnset: true,
      leftoverIf: want.transitGatewayId or want.transitGatewayAttachmentId }
  destinationOptions.fileFormat: { cleared: plain-text }
  destinationOptions: { leftoverIf: not want.logDestinationType = s3 }
