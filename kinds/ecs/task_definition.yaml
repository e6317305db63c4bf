kind: TaskDefinition
about: One revision of a task's containers. A change registers the next revision, and deregisters this one. The external
  name is the revision's ARN.
is: [disposable, coexists]
identity: { by: aws, at: taskDefinition.taskDefinitionArn, field: arn, serial: taskDefinition.revision,
    pattern: "arn:[a-z-]+:ecs:[a-z0-9-]+:[0-9]{12}:task-definition/[A-Za-z0-9_-]+:[0-9]+" }
this: { taskDefinition: "{id}", resourceArn: "{id}" }
create: { call: RegisterTaskDefinition, id: "{reply.taskDefinition.taskDefinitionArn}" }
# ECS has one code for a revision that it does not know and for a lack of rights, so the family's list decides. If that
# has the revision, the read is made again and its error counts.
read:
  call: DescribeTaskDefinition
  with: &tags { include: [TAGS] }
  list: null
  denied: ClientException
  instead: { call: DescribeTaskDefinition, with: *tags, list: null,
      after: { call: ListTaskDefinitions, shape: name_family, where: "item = {id}" } }
fieldsAt: taskDefinition
reads:
  active: { call: ListTaskDefinitions, shape: name_family, list: taskDefinitionArns, paged: false,
      if: want.trackLatest and not deleting }
  latest: { call: DescribeTaskDefinition, with: { taskDefinition: "{raw.taskDefinition.family}" }, if: raw.active }
vanished: is_deregistered
findByTag: { call: ListTaskDefinitions, with: { familyPrefix: "{key.family}" }, at: "" }
import: { call: ListTaskDefinitions, at: "" }
delete: DeregisterTaskDefinition
tags: { put: TagResource, drop: UntagResource, from: tags }
beforeDelete: [{ if: want.skipDestroy, release: true }]
rights: [iam:PassRole@ecs-tasks.amazonaws.com]
key: [family]
needed: [ephemeralStorage.sizeInGib, placementConstraints.type, proxyConfiguration.containerName, volume.name,
  volume.efsVolumeConfiguration.fileSystemId, volume.s3filesVolumeConfiguration.fileSystemArn,
  volume.fsxWindowsFileServerVolumeConfiguration.fileSystemId,
  volume.fsxWindowsFileServerVolumeConfiguration.rootDirectory,
  volume.fsxWindowsFileServerVolumeConfiguration.authorizationConfig,
  volume.fsxWindowsFileServerVolumeConfiguration.authorizationConfig.credentialsParameter,
  volume.fsxWindowsFileServerVolumeConfiguration.authorizationConfig.domain]
immutable: [family, containerDefinitions, networkMode, enableFaultInjection, &optional [cpu, memory, executionRoleArn,
  taskRoleArn, ipcMode, pidMode, ephemeralStorage, placementConstraints, proxyConfiguration, requiresCompatibilities,
  runtimePlatform, volume]]
itemKey: [volume.name]
unordered: [volume, placementConstraints]
local: [skipDestroy, trackLatest]
private: [containerDefinitions]
notLateInit: [networkMode, requiresCompatibilities]
omitZero: [volume.dockerVolumeConfiguration.autoprovision, volume.efsVolumeConfiguration.transitEncryptionPort,
  volume.s3filesVolumeConfiguration.transitEncryptionPort]
enum: [networkMode, ipcMode, pidMode, requiresCompatibilities, placementConstraints.type, proxyConfiguration.type,
  runtimePlatform.cpuArchitecture, runtimePlatform.operatingSystemFamily, volume.dockerVolumeConfiguration.scope,
  volume.efsVolumeConfiguration.transitEncryption, volume.efsVolumeConfiguration.authorizationConfig.iam]
unset:
  clear: *optional
  aws: [networkMode, enableFaultInjection, volume.configureAtLaunch, volume.dockerVolumeConfiguration.scope,
    volume.dockerVolumeConfiguration.driver]
fields:
  id: { text: "{raw.taskDefinition.family}" }
  arn: { text: "{raw.latest.taskDefinition.taskDefinitionArn|raw.taskDefinition.taskDefinitionArn}" }
  revision: { text: "{raw.latest.taskDefinition.revision|raw.taskDefinition.revision}" }
  arnWithoutRevision: { text: "arn:{id:1}:ecs:{id:3}:{id:4}:{id:5}" }
  containerDefinitions: { asJson: true, same: same_containers }
  cpu memory: { normal: normal_size }
  proxyConfiguration.type: { otherwise: APPMESH }
  proxyConfiguration.properties: { read: read_properties, write: write_properties }
  volume.configureAtLaunch: { member: configuredAtLaunch }
  volume.hostPath: { member: host.sourcePath }
  volume.efsVolumeConfiguration.rootDirectory volume.s3filesVolumeConfiguration.rootDirectory: { otherwise: / }
