kind: KinesisStreamingDestination
about: Sends a table's changes to a Kinesis stream. The external name is TABLE,STREAM_ARN.
like: member
identity: { by: key, form: "{tableName},{streamArn}" }
this: { TableName: "{key.tableName}", StreamArn: "{key.streamArn}" }
gone: ResourceNotFoundException
create: EnableKinesisStreamingDestination
# AWS goes on listing past attempts. One that failed concerns only the object that made it.
read: { call: DescribeKinesisStreamingDestination,
    where: "item.StreamArn = {key.streamArn} and not item.DestinationStatus = DISABLED|ENABLE_FAILED or
      item.StreamArn = {key.streamArn} and item.DestinationStatus = ENABLE_FAILED and bound" }
states: { at: DestinationStatus, busy: [ENABLING, UPDATING], failed: ENABLE_FAILED, deleting: DISABLING,
    reason: DestinationStatusDescription, unready: ENABLING }
import: { under: Table, call: DescribeKinesisStreamingDestination, with: { TableName: "{id}" },
    gone: ResourceNotFoundException, at: "", except: { ended: item.DestinationStatus = DISABLED|ENABLE_FAILED },
    name: "{id},{item.StreamArn}" }
beforeDelete:
  - { if: raw.DestinationStatus = ENABLE_FAILED, release: true }
  - { if: raw.DestinationStatus = ENABLING|UPDATING, wait: true }
delete: DisableKinesisStreamingDestination
update: { UpdateKinesisStreamingDestination: { idempotent: false, fields: [approximateCreationDateTimePrecision] } }
rights: [kinesis:DescribeStream, kinesis:ListStreams, kinesis:PutRecords,
  iam:CreateServiceLinkedRole@kinesisreplication.dynamodb.amazonaws.com]
enum: [approximateCreationDateTimePrecision]
unset: { aws: [approximateCreationDateTimePrecision] }
fields:
  tableName: { text: "{key.tableName}" }
  approximateCreationDateTimePrecision: { otherwise: MILLISECOND,
      send: EnableKinesisStreamingConfiguration.ApproximateCreationDateTimePrecision,
      sendUpdate: UpdateKinesisStreamingConfiguration.ApproximateCreationDateTimePrecision }
