kind: Domain
about: An OpenSearch or Elasticsearch cluster. The external name is its ARN, and an import also takes its name.
like: of_domain
is: [checkFirst]
identity: { derive: domain_derive, parse: domain_parse, canonical: domain_canonical }
this: { ARN: "{raw.ARN}" }
create:
  call: CreateDomain
  shape: shape_create
  taken: ResourceAlreadyExistsException
  keep: &master
    master: "{sent.AdvancedSecurityOptions.MasterUserOptions.MasterUserARN|\
      sent.AdvancedSecurityOptions.MasterUserOptions.MasterUserName?}"
reads: { config: { call: DescribeDomainConfig, dispensable: true } }
import: { call: ListDomainNames, at: DomainName, name: "arn:{partition}:es:{region}:{account}:domain/{item}" }
delete: DeleteDomain
tags: { read: { call: ListTags, with: { arn: "{raw.ARN}" }, list: TagList }, from: tags, put: AddTags,
    drop: RemoveTags }
update:
  # Most changes copy the whole cluster, so all that are due go in one call.
  UpdateDomainConfig:
    together: true
    changedOnly: true
    shape: shape_update
    keep: *master
    fields: &settings [advancedOptions, advancedSecurityOptions, aimlOptions, autoTuneOptions, clusterConfig,
      cognitoOptions, deploymentStrategyOptions, domainEndpointOptions, ebsOptions, encryptAtRest,
          identityCenterOptions,
      ipAddressType, logPublishingOptions, nodeToNodeEncryption, offPeakWindowOptions, snapshotOptions,
      softwareUpdateOptions, vpcOptions]
  UpgradeDomain: { idempotent: false, fields: [engineVersion] }
afterUpdate: assume_master
onDelete: { destroys: "All its indexes are deleted, with its automated snapshots" }
onChange:
  - fields: [engineVersion, clusterConfig.instanceType, clusterConfig.dedicatedMasterEnabled,
      clusterConfig.zoneAwarenessEnabled, clusterConfig.warmEnabled, clusterConfig.coldStorageOptions,
      ebsOptions.ebsEnabled, ebsOptions.volumeType, vpcOptions, cognitoOptions, advancedOptions,
      advancedSecurityOptions.enabled, encryptAtRest.enabled, nodeToNodeEncryption]
    rolls: A blue/green deployment copies the data to new nodes
  - { fields: ebsOptions.volumeSize, if: "new < {old} or not have.ebsOptions.volumeType = gp3",
      rolls: "Unless a gp3 volume grows, a blue/green deployment copies the data to new nodes" }
  - { fields: logPublishingOptions, each: added, if: item.logType = AUDIT_LOGS and not item.enabled = false,
      rolls: Switching audit logs on takes a blue/green deployment }
  - { fields: autoTuneOptions.desiredState,
      if: new = DISABLED and want.autoTuneOptions.rollbackOnDisable = DEFAULT_ROLLBACK,
      rolls: Rolling Auto-Tune back takes a blue/green deployment }
  - { fields: engineVersion, when: version_falls, refused: AWS cannot lower the version }
connection:
  endpoint: "{have.endpoint?}"
  attribute.advanced_security_options.0.master_user_options.0.master_user_password:
    "{have.advancedSecurityOptions.masterUserOptions.masterUserPasswordSecretRef?}"
rights: [iam:PassRole@es.amazonaws.com, iam:PassRole@opensearchservice.amazonaws.com, iam:GetRole,
  iam:CreateServiceLinkedRole@opensearchservice.amazonaws.com, kms:CreateGrant, kms:DescribeKey, ec2:DescribeVpcs,
  ec2:DescribeSubnets, ec2:DescribeSecurityGroups, acm:DescribeCertificate]
needed: [logPublishingOptions.logType, logPublishingOptions.cloudwatchLogGroupArn,
  autoTuneOptions.maintenanceSchedule.startAt, autoTuneOptions.maintenanceSchedule.cronExpressionForRecurrence,
  autoTuneOptions.maintenanceSchedule.duration, autoTuneOptions.maintenanceSchedule.duration.unit,
  autoTuneOptions.maintenanceSchedule.duration.value]
# These can be turned on, and only a new domain has them off again.
notAdded: [encryptAtRest.enabled, nodeToNodeEncryption.enabled, advancedSecurityOptions.enabled, vpcOptions.subnetIds]
immutable: [encryptAtRest.kmsKeyId]
afterCreate: [autoTuneOptions.rollbackOnDisable]
unreadable: [advancedSecurityOptions.masterUserOptions.masterUserArn,
  advancedSecurityOptions.masterUserOptions.masterUserName]
whole: [advancedSecurityOptions.masterUserOptions]
itemKey: [logPublishingOptions.logType]
unordered: [logPublishingOptions, autoTuneOptions.maintenanceSchedule, clusterConfig.nodeOptions]
# What AWS reports for one type of instance or version, it refuses for another.
notLateInit: [*settings, engineVersion]
enum: [ipAddressType, autoTuneOptions.desiredState, autoTuneOptions.rollbackOnDisable]
unset:
  clear: [logPublishingOptions, identityCenterOptions, vpcOptions, advancedSecurityOptions.internalUserDatabaseEnabled,
    autoTuneOptions.maintenanceSchedule, autoTuneOptions.useOffPeakWindow, clusterConfig.dedicatedMasterEnabled,
    clusterConfig.multiAzWithStandbyEnabled, clusterConfig.warmEnabled, clusterConfig.zoneAwarenessEnabled,
    cognitoOptions.enabled, domainEndpointOptions.customEndpointEnabled, domainEndpointOptions.enforceHttps]
  aws: [advancedOptions, advancedSecurityOptions, aimlOptions, autoTuneOptions, clusterConfig, cognitoOptions,
    deploymentStrategyOptions, domainEndpointOptions, ebsOptions, encryptAtRest, engineVersion, ipAddressType,
    nodeToNodeEncryption, offPeakWindowOptions, snapshotOptions, softwareUpdateOptions, vpcOptions.securityGroupIds,
    identityCenterOptions.identityCenterInstanceArn, identityCenterOptions.rolesKey, identityCenterOptions.subjectKey]
fields:
  engineVersion: { sendUpdate: TargetVersion }
  ipAddressType: { fixed: fixed_if_ipv4 }
  advancedOptions: { same: same_options }
  advancedSecurityOptions.masterUserOptions: { from: null, same: same_master }
  autoTuneOptions: { from: config.DomainConfig.AutoTuneOptions.Options }
  autoTuneOptions.rollbackOnDisable: { send: null, sendUpdate: AutoTuneOptions.RollbackOnDisable }
  encryptAtRest: { member: EncryptionAtRestOptions }
  encryptAtRest.kmsKeyId: { same: same_key }
  nodeToNodeEncryption: { member: NodeToNodeEncryptionOptions }
  logPublishingOptions: { read: read_logs, write: write_logs, same: same_logs }
  logPublishingOptions.enabled: { cleared: true }
  domainEndpointOptions.enforceHttps: { cleared: true }
  # AWS refuses the details of whatever is off.
  clusterConfig.dedicatedMasterCount clusterConfig.dedicatedMasterType:
    ignoredIf: want.clusterConfig.dedicatedMasterEnabled = false or
      not want.clusterConfig.dedicatedMasterEnabled|have.clusterConfig.dedicatedMasterEnabled
  clusterConfig.warmCount clusterConfig.warmType:
    ignoredIf: want.clusterConfig.warmEnabled = false or
        not want.clusterConfig.warmEnabled|have.clusterConfig.warmEnabled
  clusterConfig.zoneAwarenessConfig:
    ignoredIf: want.clusterConfig.zoneAwarenessEnabled = false or
      not want.clusterConfig.zoneAwarenessEnabled|have.clusterConfig.zoneAwarenessEnabled
  clusterConfig.coldStorageOptions:
    ignoredIf: not want.clusterConfig.coldStorageOptions.enabled|have.clusterConfig.coldStorageOptions.enabled
  ebsOptions.volumeSize ebsOptions.volumeType: { ignoredIf: want.ebsOptions.ebsEnabled = false }
  # AWS reports 0 for a type of volume that has no choice, and does not take that back.
  ebsOptions.iops ebsOptions.throughput: { omitZero: true }
  ebsOptions.iops:
    ignoredIf: want.ebsOptions.ebsEnabled = false or want.ebsOptions.volumeType = gp2|standard or
      not want.ebsOptions.volumeType and have.ebsOptions.volumeType = gp2|standard
  ebsOptions.throughput:
    ignoredIf: want.ebsOptions.ebsEnabled = false or want.ebsOptions.volumeType = gp2|standard|io1 or
      not want.ebsOptions.volumeType and have.ebsOptions.volumeType = gp2|standard|io1
  domainEndpointOptions.customEndpoint domainEndpointOptions.customEndpointCertificateArn:
    ignoredIf: want.domainEndpointOptions.customEndpointEnabled = false or
      not want.domainEndpointOptions.customEndpointEnabled|have.domainEndpointOptions.customEndpointEnabled
  cognitoOptions.identityPoolId cognitoOptions.roleArn cognitoOptions.userPoolId:
    ignoredIf: want.cognitoOptions.enabled = false or not want.cognitoOptions.enabled|have.cognitoOptions.enabled
  identityCenterOptions.identityCenterInstanceArn identityCenterOptions.rolesKey identityCenterOptions.subjectKey:
    ignoredIf: want.identityCenterOptions.enabledApiAccess = false
  advancedSecurityOptions.internalUserDatabaseEnabled advancedSecurityOptions.anonymousAuthEnabled:
    ignoredIf: not want.advancedSecurityOptions.enabled|have.advancedSecurityOptions.enabled
  endpoint: { text: "{raw.Endpoint|raw.Endpoints.vpc?}" }
  endpointV2: { text: "{raw.EndpointV2|raw.Endpoints.vpcv2?}" }
  dashboardEndpoint: { text: "{raw.Endpoint|raw.Endpoints.vpc}/_dashboards" }
  dashboardEndpointV2: { text: "{raw.EndpointV2|raw.Endpoints.vpcv2}/_dashboards" }
