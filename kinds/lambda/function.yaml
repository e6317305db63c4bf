kind: Function
about: Code that Lambda runs. Its name in AWS is the external name.
identity: { by: name, at: Configuration.FunctionName, pattern: "[A-Za-z0-9_-]{1,64}" }
this: { FunctionName: "{id}", Resource: "{raw.Configuration.FunctionArn}" }
gone: ResourceNotFoundException
create: { call: CreateFunction, with: { Publish: "{want.publish?}", PublishTo: "{want.publishTo?}" },
    reads: { kept: { call: GetFunction, with: { FunctionName: "{externalName}" }, if: want.skipDestroy } } }
read:
  call: GetFunction
  list: null
  errors: { tags: TagsError, environment: Configuration.Environment.Error, imageUri: Code.Error,
      sourceKmsKeyArn: Code.Error, imageConfig: Configuration.ImageConfigResponse.Error }
fieldsAt: Configuration
states: { at: Configuration.State, busy: Pending, failed: Failed, deleting: Deleting, unready: Pending,
    reason: Configuration.StateReason }
lastUpdate: { at: Configuration.LastUpdateStatus, busy: InProgress, failed: Failed,
    reason: Configuration.LastUpdateStatusReason }
reads:
  versions: { call: ListVersionsByFunction, list: Versions, dispensable: true }
  # A region without code signing denies this.
  signing: { call: GetFunctionCodeSigningConfig, if: raw.Configuration.PackageType = Zip, denied: AccessDeniedException,
      dispensable: true }
  executions: { call: ListDurableExecutionsByFunction, with: { Statuses: RUNNING }, list: DurableExecutions,
      if: deleting and raw.Configuration.DurableConfig }
  groups: { call: ec2:DescribeSecurityGroups, list: securityGroupInfo,
      if: deleting and want.replaceSecurityGroupsOnDestroy and not want.replacementSecurityGroupIds,
      with: { Filter.0.Name: vpc-id, Filter.0.Value.0: "{raw.Configuration.VpcConfig.VpcId}", Filter.1.Name: group-name,
        Filter.1.Value.0: default } }
import: { call: ListFunctions, at: FunctionName }
delete: DeleteFunction
tags: { put: TagResource, drop: UntagResource }
update:
  signing:
    fields: [codeSigningConfigArn]
    rules:
      - { if: new, send: true, call: PutFunctionCodeSigningConfig }
      - { call: DeleteFunctionCodeSigningConfig, idempotent: true }
  UpdateFunctionConfiguration:
    together: true
    changedOnly: true
    plan: plan_revision
    fields: [role, runtime, handler, description, memorySize, timeout, environment, kmsKeyArn, layers, vpcConfig,
      deadLetterConfig, ephemeralStorage, fileSystemConfig, imageConfig, loggingConfig, snapStart, tracingConfig,
      capacityProviderConfig, durableConfig]
  UpdateFunctionCode:
    with: { SourceKMSKeyArn: "{want.sourceKmsKeyArn?}" }
    together: true
    wantedOnly: true
    plan: plan_code
    fields: [s3Bucket, s3Key, s3ObjectVersion, imageUri, sourceCodeHash, codeSha256, architectures, sourceKmsKeyArn]
  concurrency:
    fields: [reservedConcurrentExecutions]
    rules:
      - { if: new < 0, call: DeleteFunctionConcurrency, idempotent: true }
      - { send: true, call: PutFunctionConcurrency }
calls:
  PublishVersion: { with: { PublishTo: "{want.publishTo?}", RevisionId: "{raw.Configuration.RevisionId?}" },
      idempotent: true, keep: { unpublished: false } }
  UpdateFunctionConfiguration: { idempotent: true }
checks:
  - { if: "#want.architectures > 1", refuse: architectures takes one item }
beforeCreate:
  - { if: want.s3Bucket and not want.s3Key, refuse: s3Bucket needs an s3Key }
  - if: raw.kept
    refuse: "skipDestroy keeps the function, so no other can have its name: restore the field that cannot change, or set
      skipDestroy to false"
afterUpdate: [{ if: want.publish, hook: publish }]
beforeDelete:
  - { if: want.skipDestroy, release: true }
  - { if: want.replaceSecurityGroupsOnDestroy and have.vpcConfig.securityGroupIds, hook: replace_groups }
  - { each: raw.executions, call: StopDurableExecution, with: { DurableExecutionArn: "{item.DurableExecutionArn}" },
      gone: ResourceNotFoundException }
onDelete: { if: not want.skipDestroy,
    destroys: "Without skipDestroy, its code and all its versions and aliases are deleted" }
rights: [ListTags, GetLayerVersion, GetCodeSigningConfig, PassCapacityProvider, iam:PassRole@lambda.amazonaws.com,
  s3:GetObject, s3:GetObjectVersion, ecr:BatchGetImage, ecr:GetDownloadUrlForLayer, ec2:DescribeSubnets,
  ec2:DescribeVpcs, ec2:GetSecurityGroupsForVpc, elasticfilesystem:DescribeMountTargets, kms:CreateGrant, kms:Decrypt,
  kms:DescribeKey, kms:Encrypt, kms:GenerateDataKey]
needed: [role, s3Bucket, imageUri, fileSystemConfig.arn, fileSystemConfig.localMountPath,
  durableConfig.executionTimeout,
    capacityProviderConfig.lambdaManagedInstancesCapacityProviderConfig.capacityProviderArn]
oneOf: { code: [s3Bucket, imageUri] }
immutable: [packageType, tenancyConfig]
notAdded: [durableConfig, capacityProviderConfig]
whole: [durableConfig, capacityProviderConfig, tenancyConfig]
listOfOne: [fileSystemConfig]
unreadable: [s3Bucket, s3Key, s3ObjectVersion, sourceCodeHash]
local: [publish, publishTo, skipDestroy, replaceSecurityGroupsOnDestroy, replacementSecurityGroupIds,
  useResourceTimeoutForPropagation]
private: [environment.variables]
# What a pipeline may deploy is never copied into the spec, and nor is what the spec's author may not want shown.
notLateInit: [codeSha256, architectures, environment, layers, loggingConfig, sourceKmsKeyArn]
volatile: [codeSha256]
protects: [reservedConcurrentExecutions]
enum: [packageType, architectures, tracingConfig.mode, snapStart.applyOn, loggingConfig.logFormat,
  loggingConfig.applicationLogLevel, loggingConfig.systemLogLevel, tenancyConfig.tenantIsolationMode]
unset:
  clear: [description, memorySize, timeout, environment, kmsKeyArn, layers, vpcConfig, deadLetterConfig,
    fileSystemConfig, imageConfig, snapStart, capacityProviderConfig, durableConfig, tenancyConfig, packageType,
    codeSigningConfigArn, s3ObjectVersion, sourceKmsKeyArn, reservedConcurrentExecutions]
  aws: [runtime, handler, s3Key, sourceCodeHash, codeSha256, architectures, ephemeralStorage, loggingConfig,
    tracingConfig, capacityProviderConfig.lambdaManagedInstancesCapacityProviderConfig]
fields:
  s3Bucket: { send: Code.S3Bucket }
  s3Key: { send: Code.S3Key, ignoredIf: not want.s3Bucket }
  s3ObjectVersion: { send: Code.S3ObjectVersion, omitZero: true, ignoredIf: have.s3Bucket and not want.s3Bucket }
  imageUri: { send: Code.ImageUri, from: Code.ImageUri }
  sourceKmsKeyArn: { send: Code.SourceKMSKeyArn, sendUpdate: null, from: Code.SourceKMSKeyArn }
  sourceCodeHash codeSha256: { send: null }
  packageType: { cleared: Zip }
  memorySize: { cleared: 128 }
  timeout: { cleared: 3 }
  kmsKeyArn: { write: write_key, normal: normal_kms_key }
  layers: { from: Configuration.Layers.Arn }
  imageConfig: { from: Configuration.ImageConfigResponse.ImageConfig }
  snapStart.applyOn: { cleared: None }
  durableConfig.retentionPeriod: { member: RetentionPeriodInDays, unset: aws }
  # Lambda refuses levels for plain text.
  loggingConfig.applicationLogLevel loggingConfig.systemLogLevel: { ignoredIf: want.loggingConfig.logFormat = Text }
  reservedConcurrentExecutions: { from: Concurrency.ReservedConcurrentExecutions, otherwise: -1 }
  publishTo: { choices: [LATEST_PUBLISHED] }
  arn: { from: Configuration.FunctionArn }
  sourceCodeSize: { member: CodeSize }
  version: { from: versions.Version, read: read_version }
  qualifiedArn: { from: versions.Version, read: read_qualified_arn }
  qualifiedInvokeArn: { from: versions.Version, read: read_qualified_invoke_arn }
  invokeArn:
    text: "arn:{partition}:apigateway:{region}:lambda:path/2015-03-31/functions/{raw.Configuration.FunctionArn}\
      /invocations"
  responseStreamingInvokeArn:
    text: "arn:{partition}:apigateway:{region}:lambda:path/2021-11-15/functions/{raw.Configuration.FunctionArn}\
      /response-streaming-invocations"
