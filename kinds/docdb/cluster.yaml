kind: Cluster
about: A DocumentDB cluster, which holds the data. It is named by the external name.
like: [database, engine, from_own_cluster]
identity: { by: name, at: DBClusterIdentifier, pattern: "[a-z][a-z0-9-]*", serial: DbClusterResourceId }
this: { DBClusterIdentifier: "{id}", ResourceName: "{raw.DBClusterArn}" }
gone: DBClusterNotFoundFault
create: { call: CreateDBCluster, shape: shape_cluster, taken: DBClusterAlreadyExistsFault, by: cluster_origin,
    reads: { source: { with: { DBClusterIdentifier: "{want.restoreToPointInTime.sourceClusterIdentifier}" } } } }
read: { call: DescribeDBClusters, with: { "Filters.Filter[].0.Name": db-cluster-id },
    batch: "Filters.Filter[].0.Values.Value[]", most: 50 }
reads:
  # A region without global clusters refuses the call.
  global: { call: DescribeGlobalClusters, list: GlobalClusters.GlobalClusterMember, gone: InvalidParameterValue,
      value: "{raw.DBClusterArn}", match: GlobalClusterMembers.GlobalClusterMember.DBClusterArn }
states: { at: Status }
renamed: { call: DescribeDBClusters,
    with: { "Filters.Filter[].0.Name": db-cluster-resource-id, "Filters.Filter[].0.Values.Value[].0": "{serial}" } }
import: { call: DescribeDBClusters, name: "{item.DBClusterIdentifier}" }
beforeDelete:
  - guard_data
  - &leave { if: raw.global, call: RemoveFromGlobalCluster,
      with: { GlobalClusterIdentifier: "{have.globalClusterIdentifier}", DbClusterIdentifier: "{raw.DBClusterArn}" } }
delete:
  call: DeleteDBCluster
  with: { SkipFinalSnapshot: "{have.skipFinalSnapshot?}", FinalDBSnapshotIdentifier: "{have.finalSnapshotIdentifier?}" }
  shape: shape_delete
tags: { read: ListTagsForResource }
update:
  password: { call: ModifyDBCluster, plan: modify, together: true, idempotent: false,
      fields: [manageMasterUserPassword, masterPasswordSecretRef] }
  leave: { fields: [globalClusterIdentifier], rules: *leave }
  resize: { call: ModifyDBCluster, plan: modify, together: true, idempotent: false,
      fields: [engineVersion, dbClusterParameterGroupName, storageType] }
  adjust: { call: ModifyDBCluster, plan: modify, together: true, idempotent: false,
      fields: [serverlessV2ScalingConfiguration, vpcSecurityGroupIds, networkType, backupRetentionPeriod,
        preferredBackupWindow, preferredMaintenanceWindow, enabledCloudwatchLogsExports, deletionProtection] }
onDelete:
  - { if: have.skipFinalSnapshot, destroys: "With skipFinalSnapshot, all its data is deleted and no snapshot is taken" }
  - destroys: Its automated backups are deleted
  - { if: have.deletionProtection, refused: AWS does not delete a cluster that has deletion protection }
  - { if: not have.skipFinalSnapshot and not have.finalSnapshotIdentifier,
      refused: A delete needs finalSnapshotIdentifier or skipFinalSnapshot }
onChange:
  - { fields: engineVersion, window: true, restarts: The cluster is down while it is upgraded }
  - { fields: engineVersion, if: not have.allowMajorVersionUpgrade, when: upgrades_major,
      refused: AWS takes another major version only with allowMajorVersionUpgrade }
calls:
  modifyNow: ModifyDBCluster
  modifyLater: ModifyDBCluster
  RestoreDBClusterFromSnapshot: { shape: shape_from_snapshot }
  RestoreDBClusterToPointInTime: { shape: shape_from_time }
connection: { endpoint: "{have.endpoint?}", arn: "{have.arn?}", password: &password "{have.masterPasswordSecretRef?}",
    attribute.master_password: *password }
rights: [iam:CreateServiceLinkedRole@rds.amazonaws.com, kms:DescribeKey, kms:CreateGrant, kms:Decrypt,
  kms:GenerateDataKey, secretsmanager:CreateSecret, secretsmanager:TagResource, CreateDBClusterSnapshot]
oneOf: { origin: [snapshotIdentifier, restoreToPointInTime] }
refused: { masterPasswordWo: "It would put the password into the object for all to read: use masterPasswordSecretRef." }
private: [masterPasswordWo]
needed: [restoreToPointInTime.sourceClusterIdentifier, serverlessV2ScalingConfiguration.minCapacity,
  serverlessV2ScalingConfiguration.maxCapacity]
zeroIsUnset: [port, backupRetentionPeriod]
immutable: [port, storageEncrypted, kmsKeyId, availabilityZones, dbSubnetGroupName]
notLateInit: [globalClusterIdentifier, serverlessV2ScalingConfiguration, enabledCloudwatchLogsExports, storageType]
local: [masterPasswordWoVersion]
protects: [dbClusterParameterGroupName]
drastic: [globalClusterIdentifier]
unordered: [enabledCloudwatchLogsExports]
unset:
  clear: [globalClusterIdentifier, storageType, backupRetentionPeriod, enabledCloudwatchLogsExports]
  aws: [engine, dbClusterParameterGroupName, storageEncrypted, kmsKeyId, availabilityZones, port, networkType,
    serverlessV2ScalingConfiguration]
fields:
  arn: { from: DBClusterArn }
  engine: { initial: docdb }
  engineVersion: { read: read_version, same: same_version }
  masterPasswordSecretRef: { generated: cluster_generates, send: MasterUserPassword }
  globalClusterIdentifier: { from: global.GlobalClusterIdentifier, normal: normal_lower, fixed: fixed_source }
  restoreToPointInTime.restoreType: { choices: [full-copy, copy-on-write] }
  restoreToPointInTime.sourceClusterIdentifier: { send: SourceDBClusterIdentifier }
  dbClusterParameterGroupName: { normal: normal_lower, leftover: is_default, from: DBClusterParameterGroup }
  dbSubnetGroupName: { normal: normal_lower, leftover: is_default, from: DBSubnetGroup }
  storageType: { choices: [standard, iopt1], otherwise: standard }
  backupRetentionPeriod: { cleared: 1 }
  kmsKeyId: { same: same_kms_key }
  availabilityZones: { same: same_zones }
  serverlessV2ScalingConfiguration.minCapacity: { sendUpdate: MinCapacity }
  serverlessV2ScalingConfiguration.maxCapacity: { sendUpdate: MaxCapacity }
  enabledCloudwatchLogsExports: { write: write_logs, send: EnableCloudwatchLogsExports,
      sendUpdate: CloudwatchLogsExportConfiguration }
  clusterMembers: { from: DBClusterMembers.DBClusterMember.DBInstanceIdentifier }
  clusterResourceId: { from: DbClusterResourceId }
