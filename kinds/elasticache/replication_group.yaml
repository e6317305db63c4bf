kind: ReplicationGroup
about: A Valkey or Redis OSS cache, named by the external name.
like: cache
identity: { by: name }
this: { ReplicationGroupId: "{id}" }
create: { call: CreateReplicationGroup, shape: shape_create }
read: { call: DescribeReplicationGroups, gone: ReplicationGroupNotFoundFault, pick: pick_group }
states: { at: Status, busy: [creating, modifying, snapshotting], failed: create-failed, deleting: deleting,
    detail: Work, unready: creating }
reads:
  # Some of the group's settings are only in its nodes' own descriptions.
  node: { call: DescribeCacheClusters, with: { CacheClusterId: "{raw.FirstNode}" }, paged: false,
      if: raw.Status = available|modifying|snapshotting, dispensable: true }
import: { call: DescribeReplicationGroups, at: ReplicationGroupId }
delete: { call: DeleteReplicationGroup, with: { FinalSnapshotIdentifier: "{have.finalSnapshotIdentifier?}" },
    gone: ReplicationGroupNotFoundFault }
tags: { read: { if: raw.Status = available } }
# A mode goes before the shards that need it, and an engine before the logs that need it.
update:
  settings: { call: ModifyReplicationGroup, plan: plan_settings, together: true, idempotent: false,
      fields: [description, maintenanceWindow, snapshotRetentionLimit, snapshotWindow, notificationTopicArn,
        securityGroupIds, autoMinorVersionUpgrade, ipDiscovery, durability] }
  engine: { call: ModifyReplicationGroup, plan: plan_engine, together: true, idempotent: false,
      fields: [engine, engineVersion, parameterGroupName] }
  nodeType: { call: ModifyReplicationGroup, idempotent: false, fields: [nodeType] }
  failover: { call: ModifyReplicationGroup, plan: plan_failover, together: true, idempotent: false,
      fields: [automaticFailoverEnabled, multiAzEnabled] }
  mode: { call: ModifyReplicationGroup, idempotent: false, fields: [clusterMode] }
  # AWS takes the next five only at once.
  shards: { call: ModifyReplicationGroupShardConfiguration, with: &now { ApplyImmediately: "true" }, plan: plan_shards,
      idempotent: false, fields: [numNodeGroups] }
  replicas: { call: IncreaseReplicaCount, with: *now, plan: plan_replicas, idempotent: false,
      fields: [replicasPerNodeGroup, numCacheClusters] }
  transit: { call: ModifyReplicationGroup, with: *now, plan: plan_transit, together: true, idempotent: false,
      fields: [transitEncryptionMode, transitEncryptionEnabled] }
  token: { call: ModifyReplicationGroup, with: *now, plan: plan_token, idempotent: false, fields: [authTokenSecretRef] }
  rotationEnd: { call: ModifyReplicationGroup, with: *now, plan: plan_rotation_end, idempotent: false,
      keep: { twoTokens: false, open: false }, fields: [authTokenUpdateStrategy] }
  users: { call: ModifyReplicationGroup, plan: plan_users, idempotent: false, fields: [userGroupIds] }
  logs: { call: ModifyReplicationGroup, plan: plan_logs, idempotent: false, fields: [logDeliveryConfiguration] }
calls: { DecreaseReplicaCount: { with: *now } }
zeroIsUnset: [description, numNodeGroups, numCacheClusters, port]
checks:
  - { if: has want.transitEncryptionEnabled and not want.transitEncryptionEnabled, drop: transitEncryptionMode }
  - if: want.authTokenUpdateStrategy = DELETE and has want.authTokenSecretRef
      or want.authTokenUpdateStrategy = DELETE and want.autoGenerateAuthToken
    refuse: "authTokenUpdateStrategy is DELETE: remove authTokenSecretRef and autoGenerateAuthToken"
prepare: settle_node_count
beforeDelete:
  - { if: raw.Status = creating|modifying|snapshotting, wait: true }
  - if: raw.GlobalReplicationGroupInfo.GlobalReplicationGroupMemberRole = SECONDARY
    call: DisassociateGlobalReplicationGroup
    with: { ReplicationGroupRegion: "{region}", GlobalReplicationGroupId: "{have.globalReplicationGroupId}" }
onChange:
  fields: [numNodeGroups, replicasPerNodeGroup, numCacheClusters, transitEncryptionMode, transitEncryptionEnabled,
    authTokenSecretRef, authTokenUpdateStrategy]
  if: raw.node.CacheClusters.CacheCluster.PendingModifiedValues.CacheNodeType or
    raw.node.CacheClusters.CacheCluster.PendingModifiedValues.EngineVersion
  rolls: It is applied at once, and so is a pending version or node type, which replaces the nodes
connection:
  configuration_endpoint_address: "{have.configurationEndpointAddress?}"
  primary_endpoint_address: "{have.primaryEndpointAddress?}"
  reader_endpoint_address: "{have.readerEndpointAddress?}"
  port: "{have.port?}"
  attribute.auth_token: "{have.authTokenSecretRef?}"
older: { availabilityZones: preferredCacheClusterAzs, numberCacheClusters: numCacheClusters,
    replicationGroupDescription: description, clusterOperationMode: clusterMode,
    clusterMode.0.numNodeGroups: "!numNodeGroups", clusterMode.0.replicasPerNodeGroup: "!replicasPerNodeGroup" }
# ElastiCache sets up a key's grant with the caller's own rights.
rights: [kms:DescribeKey, kms:CreateGrant]
needed: [description]
immutable: [subnetGroupName, port, networkType, atRestEncryptionEnabled, kmsKeyId, dataTieringEnabled,
  nodeGroupConfiguration, snapshotName, snapshotArns, globalReplicationGroupId]
notLateInit: [userGroupIds, logDeliveryConfiguration, kmsKeyId, notificationTopicArn, numNodeGroups,
  replicasPerNodeGroup, numCacheClusters, authTokenUpdateStrategy, nodeGroupConfiguration, globalReplicationGroupId]
volatile: [engineVersion, clusterMode, authTokenUpdateStrategy, nodeGroupConfiguration, globalReplicationGroupId]
unreadable: [snapshotName, snapshotArns]
local: [autoGenerateAuthToken, preferredCacheClusterAzs, applyImmediately, finalSnapshotIdentifier]
anyRegion: [globalReplicationGroupId]
oneOf: { size: [numNodeGroups, numCacheClusters] }
unset:
  clear: [snapshotRetentionLimit, notificationTopicArn, automaticFailoverEnabled, multiAzEnabled, userGroupIds,
    logDeliveryConfiguration, kmsKeyId]
  aws: [maintenanceWindow, snapshotWindow, securityGroupIds, autoMinorVersionUpgrade, ipDiscovery, durability, engine,
    engineVersion, parameterGroupName, nodeType, clusterMode, numNodeGroups, replicasPerNodeGroup, numCacheClusters,
    transitEncryptionMode, transitEncryptionEnabled, authTokenUpdateStrategy, subnetGroupName, port, networkType,
    atRestEncryptionEnabled, dataTieringEnabled, nodeGroupConfiguration, snapshotName, snapshotArns,
    globalReplicationGroupId, v1beta1.clusterMode.numNodeGroups]
refused: { securityGroupNames: "For EC2-Classic, which AWS has retired." }
fields:
  description: { send: ReplicationGroupDescription, required: false }
  maintenanceWindow: { from: node.CacheClusters.CacheCluster.PreferredMaintenanceWindow }
  notificationTopicArn: { from: node.CacheClusters.CacheCluster.NotificationConfiguration }
  securityGroupIds: { from: node.CacheClusters.CacheCluster.SecurityGroups.SecurityGroupId }
  # A member of a global datastore has these from it, and its create refuses them.
  nodeType automaticFailoverEnabled transitEncryptionEnabled atRestEncryptionEnabled:
    leftoverIf: has want.globalReplicationGroupId
  # A create assumes redis, and a datastore may move its primary on from that.
  engine: { leftoverIf: item = redis or has want.globalReplicationGroupId,
      from: node.CacheClusters.CacheCluster.Engine }
  engineVersion: { from: node.CacheClusters.CacheCluster.EngineVersion }
  # A datastore gives its members a copy of the primary's group, and they cannot leave it.
  parameterGroupName: { leftoverIf: item = default.*|global-datastore-* or has want.globalReplicationGroupId,
      ignoredIf: have.parameterGroupName = global-datastore-*,
      from: node.CacheClusters.CacheCluster.CacheParameterGroup.CacheParameterGroupName }
  nodeType: { from: node.CacheClusters.CacheCluster.CacheNodeType }
  automaticFailoverEnabled: { read: read_enabled, from: AutomaticFailover }
  multiAzEnabled: { read: read_enabled, from: MultiAZ }
  numNodeGroups: { read: read_known_count, from: NodeGroups.NodeGroup }
  replicasPerNodeGroup: { read: read_replicas, leftoverIf: want.numCacheClusters, from: NodeGroups.NodeGroup }
  numCacheClusters: { read: read_known_count, from: MemberClusters.ClusterId }
  transitEncryptionMode: { same: same_transit_mode, leftoverIf: not want.transitEncryptionEnabled,
      from: node.CacheClusters.CacheCluster.TransitEncryptionMode }
  transitEncryptionEnabled: { from: node.CacheClusters.CacheCluster.TransitEncryptionEnabled }
  authTokenSecretRef: { same: same_token, generated: is_generated, send: AuthToken }
  authTokenUpdateStrategy: { text: "{want.authTokenUpdateStrategy}", same: same_strategy, send: null,
      choices: [ROTATE, SET, DELETE] }
  userGroupIds: { normal: normal_lower }
  subnetGroupName: { from: node.CacheClusters.CacheCluster.CacheSubnetGroupName }
  port: { read: read_port, from: ConfigurationEndpoint.Port }
  kmsKeyId: { same: same_key }
  dataTieringEnabled: { read: read_enabled, from: DataTiering }
  nodeGroupConfiguration: { read: read_shards, same: same_shards, from: NodeGroups.NodeGroup }
  securityGroupNames:
    from: node.CacheClusters.CacheCluster.CacheSecurityGroups.CacheSecurityGroup.CacheSecurityGroupName
  globalReplicationGroupId: { from: GlobalReplicationGroupInfo.GlobalReplicationGroupId }
  engineVersionActual: { from: node.CacheClusters.CacheCluster.EngineVersion }
  configurationEndpointAddress: { from: ConfigurationEndpoint.Address }
  primaryEndpointAddress: { from: NodeGroups.NodeGroup.PrimaryEndpoint.Address }
  readerEndpointAddress: { from: NodeGroups.NodeGroup.ReaderEndpoint.Address }
  v1beta1.availabilityZones: { unordered: false }
