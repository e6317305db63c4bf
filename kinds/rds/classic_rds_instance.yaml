kind: RDSInstance
group: database.aws.crossplane.io
about: A database server, in the classic provider's API.
like: [named_server, restored_server]
identity: { field: dbInstanceArn, nameIn: after_colon }
this: { ResourceName: "{have.dbInstanceArn}" }
create: { by: classic_origin }
states:
  failed: [failed, cloning-failed, migration-failed, restore-error, upgrade-failed, storage-full, insufficient-capacity,
    inaccessible-encryption-credentials, inaccessible-encryption-credentials-recoverable, incompatible-create,
    incompatible-network, incompatible-option-group, incompatible-parameters, incompatible-restore, stopped]
beforeDelete: { if: not has raw.DBClusterIdentifier, hook: guard_classic_data }
delete:
  with: { SkipFinalSnapshot: "{have.skipFinalSnapshotBeforeDeletion?}",
      FinalDBSnapshotIdentifier: "{have.finalDBSnapshotIdentifier?}" }
# The password, the size and engine, and the rest change apart, so that one refusal spares the others.
update:
  password: { call: ModifyDBInstance, plan: modify, together: true, idempotent: false,
      fields: [masterPasswordSecretRef] }
  resize: { call: ModifyDBInstance, plan: modify, together: true, idempotent: false,
      fields: [engineVersion, dbInstanceClass, processorFeatures, useDefaultProcessorFeatures, dbParameterGroupName,
        optionGroupName, licenseModel, allocatedStorage, maxAllocatedStorage, storageType, iops, storageThroughput,
        multiAZ] }
  adjust: { call: ModifyDBInstance, plan: modify, together: true, idempotent: false,
      fields: [promotionTier, dbSubnetGroupName, vpcSecurityGroupIds, port, publiclyAccessible, caCertificateIdentifier,
        enableIAMDatabaseAuthentication, domain, domainIAMRoleName, backupRetentionPeriod, preferredBackupWindow,
        copyTagsToSnapshot, preferredMaintenanceWindow, autoMinorVersionUpgrade, enableCloudwatchLogsExports,
        monitoringInterval, monitoringRoleArn, enablePerformanceInsights, performanceInsightsKMSKeyId,
        performanceInsightsRetentionPeriod, deletionProtection] }
onDelete:
  - { if: have.skipFinalSnapshotBeforeDeletion and not have.dbClusterIdentifier,
      destroys: "With skipFinalSnapshotBeforeDeletion, all its data is deleted and no snapshot is taken" }
  - { if: not have.deleteAutomatedBackups = false and have.backupRetentionPeriod and not have.dbClusterIdentifier,
      destroys: "Unless deleteAutomatedBackups is false, its automated backups are deleted" }
  - { if: have.deletionProtection and not have.dbClusterIdentifier,
      refused: AWS does not delete a database that has deletion protection }
  - { if: not have.skipFinalSnapshotBeforeDeletion|have.finalDBSnapshotIdentifier|have.dbClusterIdentifier,
      refused: A delete needs finalDBSnapshotIdentifier or skipFinalSnapshotBeforeDeletion }
checks:
  - { if: not want.restoreFrom.source = Snapshot and has want.restoreFrom, drop: restoreFrom.snapshot }
  - { if: not want.restoreFrom.source = PointInTime and has want.restoreFrom, drop: restoreFrom.pointInTime }
  - { if: not want.restoreFrom.source = S3 and has want.restoreFrom, drop: restoreFrom.s3 }
prepare: take_older_logs
connection: { endpoint: "{raw.Endpoint.Address?}", port: "{raw.Endpoint.Port?}", username: "{raw.MasterUsername?}",
    password: "{have.masterPasswordSecretRef?}" }
oneOf: { processor: [processorFeatures, useDefaultProcessorFeatures] }
refused:
  scalingConfiguration: Only a cluster has one.
  dbSecurityGroups: Security groups of EC2-Classic, which is retired.
zeroIsUnset: [useDefaultProcessorFeatures]
needed: [restoreFrom.s3.bucketName, restoreFrom.s3.ingestionRoleARN]
itemKey: [processorFeatures.name]
immutable: [restoreFrom, dbClusterIdentifier, storageEncrypted, kmsKeyId]
lateInit: [masterUsername, dbClusterIdentifier, processorFeatures, licenseModel, maxAllocatedStorage, storageType, iops,
  storageThroughput, multiAZ, storageEncrypted, kmsKeyId, dbName, characterSetName, timezone, promotionTier,
  availabilityZone, publiclyAccessible, caCertificateIdentifier, preferredBackupWindow, copyTagsToSnapshot,
  preferredMaintenanceWindow, autoMinorVersionUpgrade, monitoringInterval, monitoringRoleArn,
  performanceInsightsKMSKeyId, performanceInsightsRetentionPeriod, deletionProtection, dbParameterGroupName,
  optionGroupName, dbSubnetGroupName, vpcSecurityGroupIds, port, enableIAMDatabaseAuthentication,
  enableCloudwatchLogsExports, enablePerformanceInsights]
volatile: [availabilityZone]
unreadable: [restoreFrom]
local: [applyModificationsImmediately, cloudwatchLogsExportConfiguration, finalDBSnapshotIdentifier,
  skipFinalSnapshotBeforeDeletion]
protects: [dbParameterGroupName, publiclyAccessible]
drastic: [processorFeatures]
unordered: [processorFeatures, vpcSecurityGroupIds, enableCloudwatchLogsExports]
unset:
  clear: [processorFeatures, storageEncrypted, enableIAMDatabaseAuthentication, autoMinorVersionUpgrade,
    enableCloudwatchLogsExports, enablePerformanceInsights]
  aws: [restoreFrom, dbClusterIdentifier, useDefaultProcessorFeatures, multiAZ, kmsKeyId, promotionTier, port,
    domainIAMRoleName, performanceInsightsKMSKeyId]
fields:
  tags: { read: read_tags }
  masterPasswordSecretRef: { generated: classic_generates, send: MasterUserPassword }
  restoreFrom: { same: same_origin, send: "" }
  restoreFrom.source: { send: null, choices: [Snapshot, PointInTime, S3] }
  restoreFrom.snapshot restoreFrom.pointInTime restoreFrom.s3: { send: "" }
  restoreFrom.snapshot.snapshotIdentifier: { send: DBSnapshotIdentifier }
  restoreFrom.pointInTime.useLatestRestorableTime: { omitZero: true }
  restoreFrom.s3.bucketName: { send: S3BucketName }
  restoreFrom.s3.prefix: { send: S3Prefix }
  restoreFrom.s3.ingestionRoleARN: { send: S3IngestionRoleArn, refValue: status.atProvider.arn }
  dbClusterIdentifier: { normal: normal_lower }
  engineVersion: { read: read_version, same: same_version }
  useDefaultProcessorFeatures: { read: read_absent, from: ProcessorFeatures.ProcessorFeature }
  allocatedStorage: { same: same_storage }
  iops: { same: same_iops }
  kmsKeyId: { same: same_kms_key }
  promotionTier: { same: same_tier }
  scalingConfiguration: { from: null }
  availabilityZone: { same: same_zone }
  dbSubnetGroupName: { normal: normal_lower, leftover: is_default, from: DBSubnetGroup.DBSubnetGroupName }
  dbSecurityGroups: { same: same_if_empty, from: null }
  "@dbSecurityGroups": { from: DBSecurityGroups.DBSecurityGroup }
  port: { sendUpdate: DBPortNumber, from: Endpoint.Port }
  enableIAMDatabaseAuthentication: { from: IAMDatabaseAuthenticationEnabled }
  domainIAMRoleName: { same: same_domain_detail, from: DomainMemberships.DomainMembership.IAMRoleName }
  autoMinorVersionUpgrade: { cleared: true }
  enableCloudwatchLogsExports: { write: write_logs, sendUpdate: CloudwatchLogsExportConfiguration,
      from: EnabledCloudwatchLogsExports }
  cloudwatchLogsExportConfiguration: { same: same_always }
  monitoringRoleArn: { same: same_monitoring_role, refValue: status.atProvider.arn }
  enablePerformanceInsights: { otherwise: false, from: PerformanceInsightsEnabled }
  performanceInsightsKMSKeyId: { same: same_insights }
  dbResourceId: { from: DbiResourceId }
