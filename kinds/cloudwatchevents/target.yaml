kind: Target
about: Where a rule sends its events. An import takes BUS/RULE/TARGET as the external name, or on the default bus
  RULE/TARGET.
like: [association, on_bus]
is: [checkFirst]
identity: { derive: target_id, parse: parse_target_id, canonical: canonical_target }
this: { Rule: "{key.rule}" }
create: { call: PutTargets, unsuccessful: FailedEntries }
read: { call: ListTargetsByRule, with: { EventBusName: "{key.eventBusName?}" }, where: "item.Id = {key.targetId}" }
import:
  under: { under: { call: ListEventBuses, at: Name }, call: ListRules,
      with: { EventBusName: "{id}" }, gone: ResourceNotFoundException, at: "", only: not item.ManagedBy,
      name: "{id}:{item.Name}" }
  call: ListTargetsByRule
  with: { EventBusName: "{id:0}", Rule: "{id:1}" }
  gone: ResourceNotFoundException
  at: Id
  except: { unserved: id = aws.partner/* }
  name: "{id:0}/{id:1}/{item}"
delete: { call: RemoveTargets, with: { Ids.0: "{key.targetId}", Force: "{want.forceDestroy?}" },
    unsuccessful: FailedEntries }
update:
  PutTargets:
    with: { Targets.0.Id: "{key.targetId}" }
    unsuccessful: FailedEntries
    together: true
    fields: [arn, roleArn, input, inputPath, runCommandTargets,
      &blocks [inputTransformer, deadLetterConfig, retryPolicy,
      appsyncTarget, batchTarget, ecsTarget, httpTarget, kinesisTarget, redshiftTarget, sagemakerPipelineTarget,
      sqsTarget]]
rights: [iam:PassRole@events.amazonaws.com]
key: [rule, targetId]
local: [forceDestroy]
whole: *blocks
notLateInit: [*blocks, runCommandTargets]
omitZero: [roleArn, input, inputPath, runCommandTargets, batchTarget.arraySize, batchTarget.jobAttempts,
  retryPolicy.maximumEventAgeInSeconds]
needed: [inputTransformer.inputTemplate, batchTarget.jobDefinition, batchTarget.jobName, ecsTarget.taskDefinitionArn,
  ecsTarget.networkConfiguration.subnets, ecsTarget.capacityProviderStrategy.capacityProvider, redshiftTarget.database,
  ecsTarget.orderedPlacementStrategy.type, ecsTarget.placementConstraint.type, runCommandTargets.key,
  runCommandTargets.values,
  sagemakerPipelineTarget.pipelineParameterList.name, sagemakerPipelineTarget.pipelineParameterList.value]
unordered: [ecsTarget.capacityProviderStrategy, ecsTarget.placementConstraint,
  sagemakerPipelineTarget.pipelineParameterList]
private: [httpTarget.headerParameters, httpTarget.queryStringParameters]
oneOf: { input: [input, inputPath, inputTransformer] }
unset: { clear: [roleArn, input, inputPath, runCommandTargets, *blocks] }
fields:
  rule: { text: "{key.rule}" }
  targetId: { send: Targets.0.Id, from: Id }
  arn: { send: Targets.0.Arn }
  roleArn: { send: Targets.0.RoleArn }
  input: { send: Targets.0.Input, normal: normal_json, ignoredIf: want.inputPath|want.inputTransformer }
  inputPath: { send: Targets.0.InputPath, ignoredIf: want.input|want.inputTransformer }
  inputTransformer: { send: Targets.0.InputTransformer, ignoredIf: want.input|want.inputPath }
  inputTransformer.inputPaths: { member: InputPathsMap }
  deadLetterConfig: { send: Targets.0.DeadLetterConfig }
  retryPolicy: { send: Targets.0.RetryPolicy }
  appsyncTarget: { send: Targets.0.AppSyncParameters, from: AppSyncParameters }
  batchTarget: { send: Targets.0.BatchParameters, from: BatchParameters }
  batchTarget.arraySize: { member: ArrayProperties.Size }
  batchTarget.jobAttempts: { member: RetryStrategy.Attempts }
  ecsTarget: { send: Targets.0.EcsParameters, from: EcsParameters }
  ecsTarget.taskCount: { otherwise: 1 }
  ecsTarget.networkConfiguration: { member: NetworkConfiguration.awsvpcConfiguration }
  ecsTarget.networkConfiguration.assignPublicIp: { read: read_enabled, write: write_enabled }
  ecsTarget.orderedPlacementStrategy: { member: PlacementStrategy }
  ecsTarget.tags: { read: read_tags, write: write_tags }
  httpTarget: { send: Targets.0.HttpParameters, from: HttpParameters }
  kinesisTarget: { send: Targets.0.KinesisParameters, from: KinesisParameters }
  redshiftTarget: { send: Targets.0.RedshiftDataParameters, from: RedshiftDataParameters }
  redshiftTarget.secretsManagerArn: { member: SecretManagerArn }
  runCommandTargets: { send: Targets.0.RunCommandParameters.RunCommandTargets,
      from: RunCommandParameters.RunCommandTargets,
      omitZero: false, write: write_commands }
  sagemakerPipelineTarget: { send: Targets.0.SageMakerPipelineParameters, from: SageMakerPipelineParameters }
  sqsTarget: { send: Targets.0.SqsParameters, from: SqsParameters }
