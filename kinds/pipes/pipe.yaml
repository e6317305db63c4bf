kind: Pipe
about: Carries events from one source to one target. Its name in AWS is the external name.
identity: { by: name, at: Name, pattern: "[A-Za-z0-9_.-]{1,64}", serial: CreationTime }
this: { Name: "{id}", resourceArn: "{raw.Arn}" }
gone: NotFoundException
create: CreatePipe
read: { call: DescribePipe, list: null }
states:
  at: CurrentState
  busy: [CREATING, UPDATING, STARTING, STOPPING]
  unready: CREATING
  deleting: DELETING
  failed: [CREATE_FAILED, UPDATE_FAILED, START_FAILED, STOP_FAILED, DELETE_FAILED, CREATE_ROLLBACK_FAILED,
    UPDATE_ROLLBACK_FAILED, DELETE_ROLLBACK_FAILED]
  reason: StateReason
import: { call: ListPipes, at: Name }
delete: DeletePipe
onDelete: noData
tags: { put: TagResource, drop: UntagResource }
update:
  UpdatePipe: { together: true, shape: shape_update, fields: [description, desiredState, roleArn, kmsKeyIdentifier,
      sourceParameters, enrichment, enrichmentParameters, target, targetParameters, logConfiguration] }
rights: [iam:PassRole@pipes.amazonaws.com, kms:DescribeKey, kms:Decrypt, kms:GenerateDataKey, logs:CreateLogDelivery,
  logs:GetLogDelivery, logs:UpdateLogDelivery, logs:DeleteLogDelivery, logs:ListLogDeliveries, logs:PutResourcePolicy,
  logs:DescribeResourcePolicies, logs:DescribeLogGroups]
needed: [roleArn, source, target, sourceParameters.filterCriteria.filter.pattern, logConfiguration.level,
  logConfiguration.cloudwatchLogsLogDestination.logGroupArn, logConfiguration.firehoseLogDestination.deliveryStreamArn,
  logConfiguration.s3LogDestination.bucketName, logConfiguration.s3LogDestination.bucketOwner,
  sourceParameters.activemqBrokerParameters.credentials, sourceParameters.rabbitmqBrokerParameters.credentials,
  sourceParameters.activemqBrokerParameters.credentials.basicAuth,
  sourceParameters.rabbitmqBrokerParameters.credentials.basicAuth,
  sourceParameters.kinesisStreamParameters.startingPosition, sourceParameters.dynamodbStreamParameters.startingPosition]
immutable: [source]
whole: [logConfiguration, enrichmentParameters.httpParameters]
unordered: [sourceParameters.filterCriteria.filter]
notLateInit: [sourceParameters, targetParameters, enrichmentParameters]
drastic: [kmsKeyIdentifier]
enum: [desiredState, logConfiguration.level]
unset:
  clear: [description, desiredState, kmsKeyIdentifier, sourceParameters, enrichment, enrichmentParameters,
    targetParameters, logConfiguration]
  aws: [sourceParameters.sqsQueueParameters]
fields:
  desiredState: { cleared: RUNNING }
  kmsKeyIdentifier: { normal: normal_kms_key }
  logConfiguration: { cleared: { level: "OFF" }, otherwise: { level: "OFF" } }
  sourceParameters.filterCriteria.filter.pattern: { format: check_document, normal: normal_pattern }
  sourceParameters.sqsQueueParameters sourceParameters.kinesisStreamParameters: { like: polled }
  sourceParameters.dynamodbStreamParameters: { like: polled }
  sourceParameters.activemqBrokerParameters sourceParameters.rabbitmqBrokerParameters: { like: polled }
  sourceParameters.managedStreamingKafkaParameters sourceParameters.selfManagedKafkaParameters: { like: polled }
  enrichmentParameters.httpParameters: { like: http }
  targetParameters: { like: target }
