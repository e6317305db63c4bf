kind: Schedule
about: Calls a target once or again and again. The external name is its group and its name, as default/nightly.
is: [disposable]
identity: { by: key, form: "{groupName}/{name}", serial: CreationDate }
this: { Name: "{key.name}" }
gone: ResourceNotFoundException
create: { call: CreateSchedule, taken: ConflictException }
read: { call: GetSchedule, with: { groupName: "{key.groupName}" }, list: null }
import: { call: ListSchedules, at: "", name: "{item.GroupName}/{item.Name}" }
delete: { call: DeleteSchedule, with: { groupName: "{key.groupName}", clientToken: "{token}" } }
update:
  UpdateSchedule:
    with: { GroupName: "{key.groupName}", ClientToken: "{shortUid}-{now}" }
    version: ClientToken
    together: true
    fields: [scheduleExpression, flexibleTimeWindow, target, actionAfterCompletion,
      &optional [scheduleExpressionTimezone, startDate, endDate, state, description, kmsKeyArn]]
beforeCreate: [{ if: want.actionAfterCompletion = DELETE, hook: refuse_rerun }]
rights: [iam:PassRole@scheduler.amazonaws.com, kms:Decrypt, kms:DescribeKey, kms:GenerateDataKey]
needed: [flexibleTimeWindow.mode, target.arn, target.roleArn, target.deadLetterConfig.arn,
  target.ecsParameters.taskDefinitionArn, target.ecsParameters.capacityProviderStrategy.capacityProvider,
  target.ecsParameters.networkConfiguration.subnets, target.ecsParameters.placementConstraints.type,
  target.ecsParameters.placementStrategy.type, target.eventbridgeParameters.detailType,
  target.eventbridgeParameters.source, target.kinesisParameters.partitionKey,
  target.sagemakerPipelineParameters.pipelineParameter.name, target.sagemakerPipelineParameters.pipelineParameter.value]
immutable: [name, groupName]
whole: [flexibleTimeWindow, &parts [target.deadLetterConfig, target.ecsParameters, target.eventbridgeParameters,
  target.kinesisParameters, target.sagemakerPipelineParameters, target.sqsParameters]]
unordered: [target.ecsParameters.capacityProviderStrategy, target.ecsParameters.placementConstraints,
  target.sagemakerPipelineParameters.pipelineParameter]
under: { awsvpcConfiguration: [target.ecsParameters.networkConfiguration.assignPublicIp,
  target.ecsParameters.networkConfiguration.securityGroups, target.ecsParameters.networkConfiguration.subnets] }
omitZero: [description, kmsKeyArn, target.input, flexibleTimeWindow.maximumWindowInMinutes]
enum: [actionAfterCompletion, state, flexibleTimeWindow.mode, target.ecsParameters.launchType,
  target.ecsParameters.propagateTags, target.ecsParameters.placementConstraints.type,
  target.ecsParameters.placementStrategy.type]
unset:
  clear: [*optional, *parts, flexibleTimeWindow.maximumWindowInMinutes, target.input, target.retryPolicy]
  aws: [name, groupName, actionAfterCompletion]
fields:
  name: { initial: "trimtab-{uid}" }
  groupName: { initial: default }
  scheduleExpressionTimezone: { otherwise: UTC }
  state: { otherwise: ENABLED }
  kmsKeyArn: { normal: normal_kms_key, refValue: status.atProvider.arn }
  target.retryPolicy.maximumEventAgeInSeconds: { cleared: 86400 }
  target.retryPolicy.maximumRetryAttempts: { cleared: 185 }
  target.ecsParameters.taskCount: { otherwise: 1 }
  target.ecsParameters.tags: { read: read_task_tags, write: write_task_tags }
  target.ecsParameters.placementStrategy.field: { normal: normal_lower }
  target.ecsParameters.networkConfiguration.assignPublicIp: { read: read_switch, write: write_switch }
