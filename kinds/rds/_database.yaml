# What instances and clusters share. Each takes only the fields that it has.
like: database_states
pending: pending
tags: { put: AddTagsToResource, drop: RemoveTagsFromResource }
# The hook `modify` makes these. A kind gives them their action.
calls:
  modifyNow: { with: { ApplyImmediately: true }, keep: { deferred: false } }
  modifyLater: { with: { ApplyImmediately: false }, keep: { deferred: true } }
afterUpdate: hasten
atOnce: have.applyImmediately|have.applyModificationsImmediately
onChange:
  - { fields: [instanceClass, dbInstanceClass, dbClusterInstanceClass, processorFeatures], window: true,
      restarts: The database restarts on another machine }
  - { fields: [domain, domainFqdn], window: true, restarts: The database is down briefly for a change of directory }
  - { fields: backupRetentionPeriod, if: "new < {old}",
      destroys: A shorter retention deletes the older automated backups }
rights: [iam:CreateServiceLinkedRole@rds.amazonaws.com, iam:PassRole@rds.amazonaws.com,
  iam:PassRole@monitoring.rds.amazonaws.com, kms:DescribeKey, kms:CreateGrant]
zeroIsUnset: [allocatedStorage, iops, storageThroughput]
needed: [s3Import.bucketName, s3Import.ingestionRole, s3Import.sourceEngine, s3Import.sourceEngineVersion]
immutable: [snapshotIdentifier, restoreToPointInTime, s3Import, engine, dbName, characterSetName, timezone,
  customIamInstanceProfile, availabilityZone, masterUsername]
notLateInit: [manageMasterUserPassword, masterUserSecretKmsKeyId, domainIamRoleName]
volatile: [iops, storageThroughput, engineLifecycleSupport, caCertIdentifier, caCertificateIdentifier]
unreadable: [snapshotIdentifier, restoreToPointInTime, s3Import]
local: [autoGeneratePassword, allowMajorVersionUpgrade, applyImmediately, finalSnapshotIdentifier, skipFinalSnapshot,
  deleteAutomatedBackups]
protects: [manageMasterUserPassword, vpcSecurityGroupIds, masterPasswordSecretRef]
# Removing a domain leaves the directory, which restarts a database.
drastic: [domain]
unset:
  clear: [manageMasterUserPassword, maxAllocatedStorage, customIamInstanceProfile, publiclyAccessible,
    iamDatabaseAuthenticationEnabled, domain, copyTagsToSnapshot, monitoringInterval, deletionProtection]
  aws: [masterUserSecretKmsKeyId, snapshotIdentifier, restoreToPointInTime, s3Import, engineVersion, optionGroupName,
    licenseModel, allocatedStorage, storageType, iops, storageThroughput, dbName, characterSetName, timezone,
    engineLifecycleSupport, availabilityZone, dbSubnetGroupName, vpcSecurityGroupIds, caCertIdentifier,
    domainIamRoleName, backupRetentionPeriod, databaseInsightsMode, monitoringRoleArn, performanceInsightsKmsKeyId,
    performanceInsightsRetentionPeriod, masterUsername, caCertificateIdentifier, preferredBackupWindow,
    preferredMaintenanceWindow, dbParameterGroupName]
fields:
  manageMasterUserPassword: { read: read_present, from: MasterUserSecret }
  masterUserSecretKmsKeyId: { same: same_kms_key, from: MasterUserSecret.KmsKeyId }
  restoreToPointInTime s3Import: { same: same_origin, send: "" }
  restoreToPointInTime.useLatestRestorableTime: { omitZero: true }
  s3Import.bucketName: { send: S3BucketName }
  s3Import.bucketPrefix: { send: S3Prefix }
  s3Import.ingestionRole: { send: S3IngestionRoleArn }
  engine dbName preferredMaintenanceWindow: { normal: normal_lower }
  instanceClass: { member: DBInstanceClass }
  optionGroupName: { read: read_option_group, normal: normal_lower, leftover: is_default,
      from: OptionGroupMemberships.OptionGroupMembership }
  maxAllocatedStorage: { same: same_storage_limit }
  storageThroughput: { same: same_throughput }
  vpcSecurityGroupIds: { read: read_security_groups, from: VpcSecurityGroups.VpcSecurityGroupMembership }
  caCertIdentifier: { member: CACertificateIdentifier }
  iamDatabaseAuthenticationEnabled: { send: EnableIAMDatabaseAuthentication }
  domain: { same: same_domain, from: DomainMemberships.DomainMembership.Domain }
  domainIamRoleName: { same: same_domain_detail, from: DomainMemberships.DomainMembership.IAMRoleName }
  performanceInsightsKmsKeyId performanceInsightsRetentionPeriod: { same: same_insights }
  engineVersionActual: { from: EngineVersion }
  dbParameterGroupName: { normal: normal_lower, leftover: is_default,
      from: DBParameterGroups.DBParameterGroup.DBParameterGroupName }
