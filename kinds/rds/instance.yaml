kind: Instance
about: A database server.
like: [server, restored_server]
# The DbiResourceId outlives a rename.
identity: { by: aws, at: DbiResourceId, pattern: "db-[A-Z0-9]{20,}" }
this: { ResourceName: "{have.arn}" }
create:
  with: { BackupRetentionPeriod: 0 }
  id: "{reply.DBInstance.DbiResourceId}"
  by: instance_origin
  reads:
    named: { call: DescribeDBInstances, with: { DBInstanceIdentifier: "{externalName}" },
        gone: [DBInstanceNotFound, InvalidParameterValue], list: DBInstances.DBInstance, when: is_named_by_identifier }
# Upstream also imports by identifier. Making a second database in its place would be a costly surprise.
beforeCreate:
  - if: raw.named.DbiResourceId
    refuse: the external name is the identifier of an existing instance; to import it, set the annotation
      crossplane.io/external-name to {raw.named.0.DbiResourceId}
  - { if: want.engine = neptune|docdb, refuse: "the engine {want.engine} has kinds of its own, outside rds" }
read: { with: { "Filters.Filter[].0.Name": dbi-resource-id }, batch: "Filters.Filter[].0.Values.Value[]", most: 50 }
findByKey: { call: DescribeDBInstances, with: { DBInstanceIdentifier: "{key.identifier}" }, gone: DBInstanceNotFound,
    where: not item.Engine = neptune|docdb }
lookups: [{ call: DescribeDBInstances, with: { DBInstanceIdentifier: "{externalName}" }, gone: DBInstanceNotFound }]
import: { at: "", only: not has item.DBClusterIdentifier, name: "{item.DbiResourceId}" }
beforeDelete: guard_data
delete:
  with: { SkipFinalSnapshot: "{have.skipFinalSnapshot?}", FinalDBSnapshotIdentifier: "{have.finalSnapshotIdentifier?}" }
# The password, the size and engine, and the rest change apart, so that one refusal spares the others.
update:
  password: { call: ModifyDBInstance, plan: modify, together: true, idempotent: false,
      fields: [manageMasterUserPassword, masterUserSecretKmsKeyId, passwordSecretRef, passwordWoSecretRef] }
  PromoteReadReplica: { bare: true, idempotent: false, fields: [replicateSourceDb],
      with: { BackupRetentionPeriod: "{want.backupRetentionPeriod?}", PreferredBackupWindow: "{want.backupWindow?}" } }
  adjust: { call: ModifyDBInstance, plan: modify, together: true, idempotent: false,
      fields: [replicaMode, engineLifecycleSupport, dbSubnetGroupName, vpcSecurityGroupIds, port, publiclyAccessible,
        networkType, customerOwnedIpEnabled, caCertIdentifier, iamDatabaseAuthenticationEnabled, domain,
        domainIamRoleName, domainFqdn, domainOu, domainAuthSecretArn, domainDnsIps, backupRetentionPeriod, backupWindow,
        copyTagsToSnapshot, maintenanceWindow, autoMinorVersionUpgrade, enabledCloudwatchLogsExports,
        databaseInsightsMode, monitoringInterval, monitoringRoleArn, performanceInsightsEnabled,
        performanceInsightsKmsKeyId, performanceInsightsRetentionPeriod, deletionProtection] }
  resize: { call: ModifyDBInstance, plan: modify, together: true, idempotent: false,
      fields: [engineVersion, instanceClass, parameterGroupName, optionGroupName, licenseModel, allocatedStorage,
        maxAllocatedStorage, storageType, iops, storageThroughput, dedicatedLogVolume, multiAz] }
  rename: { call: ModifyDBInstance, plan: modify, idempotent: false, fields: [identifier] }
afterUpdate: [reboot_new_replica, hasten]
onDelete:
  - { if: have.skipFinalSnapshot and not have.replicateSourceDb,
      destroys: "With skipFinalSnapshot, all its data is deleted and no snapshot is taken" }
  - { if: have.deleteAutomatedBackups and have.backupRetentionPeriod,
      destroys: "Unless deleteAutomatedBackups is false, its automated backups are deleted" }
  - { if: have.deletionProtection, refused: AWS does not delete a database that has deletion protection }
  - { if: not have.skipFinalSnapshot and not have.finalSnapshotIdentifier,
      refused: A delete needs finalSnapshotIdentifier or skipFinalSnapshot }
onChange:
  - { fields: identifier, window: true, restarts: "The database restarts, under a new address" }
  - { fields: replicateSourceDb, restarts: "The replica is promoted for good, and restarts" }
calls:
  RebootDBInstance: { keep: { reboot: false } }
  CreateDBInstanceReadReplica: { shape: shape_replica, id: "{reply.DBInstance.DbiResourceId}",
      with: { DBInstanceIdentifier: null, UpgradeStorageConfig: "{want.upgradeStorageConfig?}" } }
checks:
  - if: want.manageMasterUserPassword and has want.passwordSecretRef
    refuse: "manageMasterUserPassword and passwordSecretRef exclude each other: remove one"
  - if: want.manageMasterUserPassword and has want.passwordWoSecretRef
    refuse: "manageMasterUserPassword and passwordWoSecretRef exclude each other: remove one"
prepare: default_prefix
connection: { endpoint: "{have.endpoint?}", address: "{have.address?}", host: "{have.address?}", port: "{have.port?}",
    username: "{have.username?}", password: "{have.passwordSecretRef?}",
    attribute.password: "{have.passwordSecretRef?}" }
older: { name: dbName }
# RDS keeps a managed password in Secrets Manager with the caller's own rights.
rights: [secretsmanager:CreateSecret, secretsmanager:TagResource, kms:Decrypt, kms:GenerateDataKey]
key: [identifier]
oneOf: { password: [passwordSecretRef, passwordWoSecretRef],
    origin: [replicateSourceDb, snapshotIdentifier, restoreToPointInTime, s3Import] }
refused: { v1beta1.securityGroupNames: "Security groups of EC2-Classic, which is retired." }
immutable: [username, storageEncrypted, kmsKeyId, ncharCharacterSetName, backupTarget]
notLateInit: [dbName, availabilityZone, replicateSourceDb, domain, domainFqdn, domainOu, domainAuthSecretArn,
  domainDnsIps, identifierPrefix]
volatile: [replicaMode, domainFqdn]
local: [passwordWoVersion, upgradeStorageConfig, blueGreenUpdate, blueGreenUpdate.enabled]
protects: [passwordSecretRef, passwordWoSecretRef, parameterGroupName, publiclyAccessible]
drastic: [replicateSourceDb, domainFqdn]
unset:
  clear: [replicateSourceDb, dedicatedLogVolume, storageEncrypted, customerOwnedIpEnabled, domainFqdn,
    autoMinorVersionUpgrade, enabledCloudwatchLogsExports, performanceInsightsEnabled]
  aws: [username, replicaMode, engine, parameterGroupName, multiAz, kmsKeyId, ncharCharacterSetName, port, networkType,
    domainOu, domainAuthSecretArn, domainDnsIps, backupWindow, backupTarget, maintenanceWindow, identifier,
    identifierPrefix]
fields:
  arn: { from: DBInstanceArn }
  passwordSecretRef: { generated: instance_generates, send: MasterUserPassword }
  passwordWoSecretRef: { send: MasterUserPassword }
  username: { member: MasterUsername }
  replicateSourceDb: { same: same_source, fixed: fixed_source, send: SourceDBInstanceIdentifier,
      from: ReadReplicaSourceDBInstanceIdentifier, afterCreate: false, refValue: status.atProvider.identifier }
  replicaMode: { same: same_replica_mode, afterCreate: false }
  snapshotIdentifier: { send: DBSnapshotIdentifier }
  restoreToPointInTime.sourceDbInstanceIdentifier: { send: SourceDBInstanceIdentifier }
  restoreToPointInTime.sourceDbInstanceAutomatedBackupsArn: { send: SourceDBInstanceAutomatedBackupsArn }
  engineVersion: { read: read_version, same: same_version, leftover: is_inherited }
  parameterGroupName: { normal: normal_lower, leftover: is_default, send: DBParameterGroupName,
      from: DBParameterGroups.DBParameterGroup.DBParameterGroupName }
  allocatedStorage: { same: same_storage, leftover: is_inherited }
  iops: { same: same_iops }
  kmsKeyId: { same: same_kms_key, leftover: is_inherited }
  availabilityZone: { same: same_zone }
  dbSubnetGroupName: { normal: normal_lower, leftover: is_default, from: DBSubnetGroup.DBSubnetGroupName }
  port: { sendUpdate: DBPortNumber, from: Endpoint.Port }
  publiclyAccessible: { initial: "false" }
  customerOwnedIpEnabled: { send: EnableCustomerOwnedIp }
  domainFqdn: { same: same_domain, from: DomainMemberships.DomainMembership.FQDN }
  domainOu: { same: same_domain_detail, from: DomainMemberships.DomainMembership.OU }
  domainAuthSecretArn: { same: same_domain_detail, from: DomainMemberships.DomainMembership.AuthSecretArn }
  domainDnsIps: { same: same_domain_detail, from: DomainMemberships.DomainMembership.DnsIps }
  backupWindow: { member: PreferredBackupWindow }
  maintenanceWindow: { normal: normal_lower, member: PreferredMaintenanceWindow }
  autoMinorVersionUpgrade: { cleared: true }
  enabledCloudwatchLogsExports: { write: write_logs, send: EnableCloudwatchLogsExports,
      sendUpdate: CloudwatchLogsExportConfiguration }
  monitoringRoleArn: { same: same_monitoring_role }
  performanceInsightsEnabled: { otherwise: false, send: EnablePerformanceInsights }
  deleteAutomatedBackups: { otherwise: true }
  identifier: { initial: "{want.identifierPrefix}{shortUid}", normal: normal_lower, member: DBInstanceIdentifier,
      sendUpdate: NewDBInstanceIdentifier }
  identifierPrefix: { read: read_prefix, same: same_always, send: null, from: DBInstanceIdentifier }
  address: { from: Endpoint.Address }
  endpoint: { text: "{raw.Endpoint.Address?}:{raw.Endpoint.Port?}" }
  hostedZoneId: { from: Endpoint.HostedZoneId }
  replicas: { from: ReadReplicaDBInstanceIdentifiers.ReadReplicaDBInstanceIdentifier }
  resourceId: { text: "{id}" }
  status: { from: DBInstanceStatus }
