kind: Service
about: Keeps a number of tasks running in a cluster. Its name in AWS is the external name.
identity: { by: name, at: serviceName, within: cluster, serial: createdAt, nameIn: name_in, canonical: canonical }
this: { cluster: "{key.cluster?}", service: "{id}", serviceName: "{id}", resourceArn: "{raw.serviceArn}" }
gone: [ClusterNotFoundException, ServiceNotFoundException]
create: { call: CreateService, token: clientToken }
read: { call: DescribeServices, with: { cluster: "{key.cluster?}", include.0: TAGS }, list: services, batch: services,
    most: 10, pick: pick_service }
states: { at: status, deleting: DRAINING, gone: INACTIVE }
import: { under: { call: ListClusters, add: list_names }, call: ListServices, with: { cluster: "{id}",
  maxResults: 100 },
    gone: ClusterNotFoundException, add: list_names }
delete: { call: DeleteService, with: { force: "{want.forceDelete?}" } }
tags: { put: TagResource, drop: UntagResource }
update:
  # One call, since most changes start a deployment.
  UpdateService:
    with: { forceNewDeployment: "{want.forceNewDeployment?}" }
    idempotent: false
    together: true
    changedOnly: true
    fields: [taskDefinition, desiredCount, capacityProviderStrategy, platformVersion, networkConfiguration,
      loadBalancer,
      healthCheckGracePeriodSeconds, serviceRegistries, serviceConnectConfiguration, vpcLatticeConfigurations,
      volumeConfiguration, orderedPlacementStrategy, placementConstraints, availabilityZoneRebalancing,
      deploymentController, deploymentConfiguration, deploymentMaximumPercent, deploymentMinimumHealthyPercent,
      deploymentCircuitBreaker, alarms, enableEcsManagedTags, enableExecuteCommand, propagateTags, triggers]
afterUpdate:
  - if: want.waitForSteadyState and raw.deployments.rolloutState = FAILED
    refuse: "the deployment has failed: {raw.deployments.0.rolloutStateReason|raw.deployments.0.id}"
  - { if: want.waitForSteadyState and not raw.steady, wait: true }
beforeDelete:
  - if: raw.desiredCount and not want.forceDelete and not raw.schedulingStrategy = DAEMON
    call: UpdateService
    with: { desiredCount: 0 }
    idempotent: true
onDelete: [noData, { rolls: All its tasks are stopped }]
onChange:
  - fields: [taskDefinition, platformVersion, networkConfiguration, loadBalancer, serviceRegistries,
      serviceConnectConfiguration, vpcLatticeConfigurations, volumeConfiguration]
    if: not want.forceNewDeployment
    rolls: A deployment replaces every task
  - { if: want.forceNewDeployment, rolls: "With forceNewDeployment, a deployment replaces every task" }
  - { fields: desiredCount, if: "new < {old}", rolls: A lower count stops tasks }
rights: [iam:PassRole@ecs.amazonaws.com, iam:PassRole@ecs-tasks.amazonaws.com,
  iam:CreateServiceLinkedRole@ecs.amazonaws.com]
key: [cluster]
needed: [capacityProviderStrategy.capacityProvider, networkConfiguration.subnets, loadBalancer.containerName,
  loadBalancer.containerPort, serviceRegistries.registryArn, orderedPlacementStrategy.type, placementConstraints.type,
  serviceConnectConfiguration.enabled, serviceConnectConfiguration.service.portName,
  serviceConnectConfiguration.service.clientAlias.port, serviceConnectConfiguration.service.tls.issuerCertAuthority,
  serviceConnectConfiguration.logConfiguration.logDriver,
    serviceConnectConfiguration.logConfiguration.secretOption.name,
  serviceConnectConfiguration.logConfiguration.secretOption.valueFrom,
  serviceConnectConfiguration.service.clientAlias.testTrafficRules.header,
  serviceConnectConfiguration.service.clientAlias.testTrafficRules.header.name,
  serviceConnectConfiguration.service.clientAlias.testTrafficRules.header.value.exact,
  serviceConnectConfiguration.accessLogConfiguration.format, volumeConfiguration.name,
  volumeConfiguration.managedEbsVolume.roleArn, volumeConfiguration.managedEbsVolume.tagSpecifications.resourceType,
  vpcLatticeConfigurations.portName, vpcLatticeConfigurations.roleArn, vpcLatticeConfigurations.targetGroupArn,
  deploymentConfiguration.lifecycleHook.lifecycleStages, deploymentCircuitBreaker.enable,
  deploymentCircuitBreaker.rollback, alarms.alarmNames, alarms.enable, alarms.rollback]
itemKey: [capacityProviderStrategy.capacityProvider, serviceConnectConfiguration.service.portName]
immutable: [cluster, launchType, schedulingStrategy, iamRole]
whole: [serviceConnectConfiguration]
listOfOne: [serviceRegistries, volumeConfiguration, serviceConnectConfiguration.service.clientAlias,
  serviceConnectConfiguration.service.clientAlias.testTrafficRules]
mayBeEmpty: [serviceConnectConfiguration.service.tls.issuerCertAuthority]
unordered: [capacityProviderStrategy, loadBalancer, placementConstraints, vpcLatticeConfigurations,
  serviceConnectConfiguration.service, serviceConnectConfiguration.logConfiguration.secretOption,
  deploymentConfiguration.lifecycleHook, deploymentConfiguration.lifecycleHook.lifecycleStages]
unreadable: [triggers]
local: [forceDelete, forceNewDeployment, waitForSteadyState]
refused: { sigintRollback: It rolls a deployment back when a command is interrupted; a controller has no such moment. }
# An autoscaler or a pipeline moves these, or the cluster chose them.
notLateInit: [desiredCount, taskDefinition, loadBalancer, platformVersion, capacityProviderStrategy, launchType,
  iamRole, deploymentConfiguration, serviceConnectConfiguration, availabilityZoneRebalancing]
volatile: [desiredCount, taskDefinition, platformVersion, iamRole]
enum: [launchType, schedulingStrategy, propagateTags, availabilityZoneRebalancing, deploymentController.type,
  deploymentConfiguration.strategy, orderedPlacementStrategy.type, placementConstraints.type]
unset:
  clear: [capacityProviderStrategy, networkConfiguration.securityGroups, networkConfiguration.assignPublicIp,
    loadBalancer, healthCheckGracePeriodSeconds, serviceRegistries, serviceConnectConfiguration,
    vpcLatticeConfigurations, volumeConfiguration, orderedPlacementStrategy, placementConstraints, schedulingStrategy,
    deploymentConfiguration, deploymentMaximumPercent, deploymentMinimumHealthyPercent,
    deploymentCircuitBreaker, alarms, enableEcsManagedTags, enableExecuteCommand, propagateTags, cluster,
    volumeConfiguration.managedEbsVolume.sizeInGb, volumeConfiguration.managedEbsVolume.snapshotId,
    volumeConfiguration.managedEbsVolume.volumeInitializationRate, volumeConfiguration.managedEbsVolume.kmsKeyId,
    volumeConfiguration.managedEbsVolume.tagSpecifications]
  aws: [taskDefinition, desiredCount, launchType, platformVersion, iamRole, networkConfiguration,
    availabilityZoneRebalancing, deploymentController, triggers, deploymentConfiguration.strategy,
    deploymentConfiguration.bakeTimeInMinutes, deploymentConfiguration.linearConfiguration,
    deploymentConfiguration.canaryConfiguration,
    serviceConnectConfiguration.namespace, serviceConnectConfiguration.service.discoveryName,
    serviceConnectConfiguration.service.clientAlias.dnsName, volumeConfiguration.managedEbsVolume]
fields:
  id arn: { text: "{raw.serviceArn}" }
  cluster: { text: "{key.cluster}", otherwise: default, normal: normal_name, refValue: nameInId }
  taskDefinition: { same: same_definition }
  desiredCount: { initial: "0", ignoredIf: want.schedulingStrategy|have.schedulingStrategy = DAEMON }
  iamRole: { send: role, from: roleArn, normal: normal_name }
  schedulingStrategy: { cleared: REPLICA }
  propagateTags: { otherwise: NONE }
  triggers: { send: null, ignoredIf: not want.forceNewDeployment }
  networkConfiguration: { member: networkConfiguration.awsvpcConfiguration }
  networkConfiguration.assignPublicIp: { read: read_enabled, write: write_enabled }
  loadBalancer.elbName: { member: loadBalancerName }
  orderedPlacementStrategy: { member: placementStrategy }
  orderedPlacementStrategy.field: { normal: normal_lower }
  deploymentMaximumPercent: { member: deploymentConfiguration.maximumPercent, cleared: 200,
      ignoredIf: want.schedulingStrategy|have.schedulingStrategy = DAEMON }
  # ECS refuses 100 for a daemon, whose maximum is 100 too. Upstream takes it for unset.
  deploymentMinimumHealthyPercent: { member: deploymentConfiguration.minimumHealthyPercent, cleared: 100,
      ignoredIf: want.schedulingStrategy|have.schedulingStrategy = DAEMON
        and want.deploymentMinimumHealthyPercent > 99 }
  deploymentCircuitBreaker: { member: deploymentConfiguration.deploymentCircuitBreaker }
  alarms: { member: deploymentConfiguration.alarms }
  alarms.alarmNames: { otherwise: [] }
  deploymentConfiguration.linearConfiguration:
    ignoredIf: want.deploymentConfiguration.strategy = ROLLING|BLUE_GREEN|CANARY
  deploymentConfiguration.canaryConfiguration:
    ignoredIf: want.deploymentConfiguration.strategy = ROLLING|BLUE_GREEN|LINEAR
  serviceConnectConfiguration: { from: deployments.serviceConnectConfiguration, cleared: { enabled: false } }
  serviceConnectConfiguration.namespace: { same: same_namespace }
  serviceConnectConfiguration.service.clientAlias: { member: clientAliases }
  serviceConnectConfiguration.service.tls.issuerCertAuthority: { member: issuerCertificateAuthority }
  vpcLatticeConfigurations: { from: deployments.vpcLatticeConfigurations }
  volumeConfiguration: { from: deployments.volumeConfigurations }
  volumeConfiguration.managedEbsVolume.sizeInGb: { member: sizeInGiB }
  volumeConfiguration.managedEbsVolume.tagSpecifications.tags: { write: write_tags }
