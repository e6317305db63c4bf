kind: Cluster
about: An Aurora or Multi-AZ database cluster.
like: [database, from_cluster]
identity: { by: name, at: DBClusterIdentifier, serial: DbClusterResourceId }
this: { DBClusterIdentifier: "{id}", ResourceName: "{have.arn}" }
gone: DBClusterNotFoundFault
create: { call: CreateDBCluster, shape: shape_cluster, taken: DBClusterAlreadyExistsFault, by: cluster_origin,
    reads: { source: { with: { DBClusterIdentifier: "{want.restoreToPointInTime.sourceClusterIdentifier}" } } } }
beforeCreate:
  - { if: want.engine = neptune|docdb, refuse: "the engine {want.engine} has kinds of its own, outside rds" }
  - { if: raw.source.Engine = neptune|docdb, refuse: "the source is a {raw.source.0.Engine} cluster, and not one of RDS" }
# An object that is bound to another service's cluster keeps it: earlier releases made and adopted those.
read: { call: DescribeDBClusters, where: bound or not item.Engine = neptune|docdb }
states: { at: Status }
renamed: { call: DescribeDBClusters,
    with: { "Filters.Filter[].0.Name": db-cluster-resource-id, "Filters.Filter[].0.Values.Value[].0": "{serial}" } }
# The same call lists Neptune's and DocumentDB's clusters.
import: { call: DescribeDBClusters, at: "", only: not item.Engine = docdb, except: { unserved: item.Engine = neptune },
    name: "{item.DBClusterIdentifier}" }
beforeDelete:
  - guard_data
  - { if: raw.GlobalClusterIdentifier, call: RemoveFromGlobalCluster,
      with: { GlobalClusterIdentifier: "{raw.GlobalClusterIdentifier}", DbClusterIdentifier: "{raw.DBClusterArn}" } }
delete:
  call: DeleteDBCluster
  with: { SkipFinalSnapshot: "{have.skipFinalSnapshot?}", FinalDBSnapshotIdentifier: "{have.finalSnapshotIdentifier?}",
      DeleteAutomatedBackups: "{have.deleteAutomatedBackups?}" }
  shape: shape_delete
# The password, the size and engine, and the rest change apart, so that one refusal spares the others.
update:
  password: { call: ModifyDBCluster, plan: modify, together: true, idempotent: false,
      fields: [manageMasterUserPassword, masterUserSecretKmsKeyId, masterPasswordSecretRef, masterPasswordWoSecretRef] }
  PromoteReadReplicaDBCluster: { bare: true, idempotent: false, fields: [replicationSourceIdentifier] }
  resize: { call: ModifyDBCluster, plan: modify, together: true, idempotent: false,
      fields: [engineVersion, dbClusterParameterGroupName, dbClusterInstanceClass, allocatedStorage, storageType,
        iops] }
  adjust: { call: ModifyDBCluster, plan: modify, together: true, idempotent: false,
      fields: [engineLifecycleSupport, serverlessv2ScalingConfiguration, scalingConfiguration, vpcSecurityGroupIds,
        port, networkType, caCertificateIdentifier, iamDatabaseAuthenticationEnabled, domain, domainIamRoleName,
        enableGlobalWriteForwarding, enableLocalWriteForwarding, backupRetentionPeriod, preferredBackupWindow,
        backtrackWindow, copyTagsToSnapshot, preferredMaintenanceWindow, autoMinorVersionUpgrade,
        enabledCloudwatchLogsExports, databaseInsightsMode, monitoringInterval, monitoringRoleArn,
        performanceInsightsEnabled, performanceInsightsKmsKeyId, performanceInsightsRetentionPeriod,
        deletionProtection] }
  EnableHttpEndpoint: { with: { ResourceArn: "{have.arn}" }, choose: http_action, bare: true, idempotent: false,
      fields: [enableHttpEndpoint] }
onDelete:
  - { if: have.skipFinalSnapshot, destroys: "With skipFinalSnapshot, all its data is deleted and no snapshot is taken" }
  - { if: have.deleteAutomatedBackups,
      destroys: "Unless deleteAutomatedBackups is false, its automated backups are deleted" }
  - { if: have.deletionProtection, refused: AWS does not delete a cluster that has deletion protection }
  - { if: not have.skipFinalSnapshot and not have.finalSnapshotIdentifier,
      refused: A delete needs finalSnapshotIdentifier or skipFinalSnapshot }
onChange:
  - { fields: engineVersion, window: true, restarts: The cluster is down while it is upgraded }
  - { fields: engineVersion, if: not have.allowMajorVersionUpgrade, when: upgrades_major,
      refused: AWS takes another major version only with allowMajorVersionUpgrade }
  - { fields: allocatedStorage, if: "new < {old}", refused: AWS cannot shrink the storage }
  - { fields: port, restarts: Every instance of the cluster restarts }
  - { fields: backtrackWindow, if: "new < {old}", destroys: A shorter window discards the older points to backtrack to }
calls:
  modifyNow: ModifyDBCluster
  modifyLater: ModifyDBCluster
  RestoreDBClusterFromSnapshot: { shape: shape_cluster_from_snapshot }
  RestoreDBClusterToPointInTime: { shape: shape_cluster_from_time }
  RestoreDBClusterFromS3: { shape: shape_cluster_from_s3 }
checks:
  - if: want.manageMasterUserPassword and has want.masterPasswordSecretRef
    refuse: "manageMasterUserPassword and masterPasswordSecretRef exclude each other: remove one"
  - if: want.manageMasterUserPassword and has want.masterPasswordWoSecretRef
    refuse: "manageMasterUserPassword and masterPasswordWoSecretRef exclude each other: remove one"
prepare: drop_multi_az_only
connection: { endpoint: "{have.endpoint?}", reader_endpoint: "{have.readerEndpoint?}", port: "{have.port?}",
    master_username: "{have.masterUsername?}", attribute.master_password: "{have.masterPasswordSecretRef?}" }
# RDS keeps a managed password in Secrets Manager with the caller's own rights.
rights: [secretsmanager:CreateSecret, secretsmanager:TagResource, kms:Decrypt, kms:GenerateDataKey,
  CreateDBClusterSnapshot, CreateDBInstance, DisableHttpEndpoint]
oneOf: { password: [masterPasswordSecretRef, masterPasswordWoSecretRef],
    origin: [replicationSourceIdentifier, snapshotIdentifier, restoreToPointInTime, s3Import] }
refused: { clusterMembers: "Its instances, which ClusterInstance objects make." }
zeroIsUnset: [port, clusterMembers]
immutable: [globalClusterIdentifier, engineMode, storageEncrypted, kmsKeyId, databaseName, clusterScalabilityType,
  dbSystemId, availabilityZones, dbSubnetGroupName]
notLateInit: [replicationSourceIdentifier, globalClusterIdentifier, serverlessv2ScalingConfiguration,
  scalingConfiguration, domain, enableGlobalWriteForwarding, enableLocalWriteForwarding, enabledCloudwatchLogsExports]
volatile: [replicationSourceIdentifier, allocatedStorage, autoMinorVersionUpgrade, databaseInsightsMode,
  monitoringInterval, monitoringRoleArn, performanceInsightsEnabled, performanceInsightsKmsKeyId,
  performanceInsightsRetentionPeriod]
local: [masterPasswordWoVersion, sourceRegion, dbInstanceParameterGroupName]
protects: [masterPasswordWoSecretRef, dbClusterParameterGroupName]
drastic: [replicationSourceIdentifier]
unset:
  clear: [replicationSourceIdentifier, engineMode, enableHttpEndpoint, enableGlobalWriteForwarding,
    enableLocalWriteForwarding, backtrackWindow, enabledCloudwatchLogsExports, performanceInsightsEnabled]
  aws: [globalClusterIdentifier, dbClusterParameterGroupName, dbClusterInstanceClass, storageEncrypted, kmsKeyId,
    databaseName, clusterScalabilityType, dbSystemId, serverlessv2ScalingConfiguration,
    serverlessv2ScalingConfiguration.secondsUntilAutoPause, scalingConfiguration,
    scalingConfiguration.secondsUntilAutoPause, availabilityZones, port, networkType, autoMinorVersionUpgrade]
fields:
  arn: { from: DBClusterArn }
  masterPasswordSecretRef: { generated: cluster_generates, send: MasterUserPassword }
  masterPasswordWoSecretRef: { send: MasterUserPassword }
  replicationSourceIdentifier: { same: same_source, fixed: fixed_source }
  globalClusterIdentifier: { normal: normal_lower }
  restoreToPointInTime.restoreType: { choices: [full-copy, copy-on-write] }
  restoreToPointInTime.sourceClusterIdentifier: { send: SourceDBClusterIdentifier }
  restoreToPointInTime.sourceClusterResourceId: { send: SourceDbClusterResourceId }
  engineMode: { cleared: provisioned }
  engineVersion: { read: read_version, same: same_version }
  dbClusterParameterGroupName: { normal: normal_lower, leftover: is_default, from: DBClusterParameterGroup }
  allocatedStorage: { same: same_storage }
  storageType: { normal: normal_storage }
  kmsKeyId: { same: same_kms_key }
  clusterScalabilityType: { otherwise: standard }
  serverlessv2ScalingConfiguration: { write: write_serverless }
  serverlessv2ScalingConfiguration.minCapacity scalingConfiguration.minCapacity: { sendUpdate: MinCapacity }
  serverlessv2ScalingConfiguration.maxCapacity scalingConfiguration.maxCapacity: { sendUpdate: MaxCapacity }
  serverlessv2ScalingConfiguration.secondsUntilAutoPause: { omitZero: true, same: same_pause,
      sendUpdate: SecondsUntilAutoPause }
  scalingConfiguration: { from: ScalingConfigurationInfo }
  scalingConfiguration.secondsUntilAutoPause: { omitZero: true, same: same_pause, sendUpdate: SecondsUntilAutoPause }
  scalingConfiguration.autoPause: { sendUpdate: AutoPause }
  scalingConfiguration.secondsBeforeTimeout: { sendUpdate: SecondsBeforeTimeout }
  scalingConfiguration.timeoutAction: { sendUpdate: TimeoutAction,
      choices: [ForceApplyCapacityChange, RollbackCapacityChange] }
  clusterMembers: { from: DBClusterMembers.DBClusterMember.DBInstanceIdentifier }
  availabilityZones: { same: same_zones }
  dbSubnetGroupName: { normal: normal_lower, leftover: is_default, from: DBSubnetGroup }
  caCertificateIdentifier: { from: CertificateDetails.CAIdentifier }
  enableHttpEndpoint: { from: HttpEndpointEnabled }
  enableGlobalWriteForwarding: { from: GlobalWriteForwardingRequested }
  enableLocalWriteForwarding: { read: read_forwarding, from: LocalWriteForwardingStatus }
  enabledCloudwatchLogsExports: { write: write_logs, send: EnableCloudwatchLogsExports,
      sendUpdate: CloudwatchLogsExportConfiguration }
  monitoringRoleArn: { same: same_monitoring_role }
  performanceInsightsEnabled: { otherwise: false, send: EnablePerformanceInsights }
  deleteAutomatedBackups: { otherwise: true }
  clusterResourceId: { from: DbClusterResourceId }
  caCertificateValidTill: { from: CertificateDetails.ValidTill }
  iamRoles: { from: AssociatedRoles.DBClusterRole.RoleArn }
