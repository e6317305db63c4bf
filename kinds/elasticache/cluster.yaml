kind: Cluster
about: A Memcached cache, a Redis OSS cache of one node, or a further node of a ReplicationGroup. It is named by the
  external name.
like: cache
identity: { by: name, at: CacheClusterId }
this: { CacheClusterId: "{id}" }
gone: CacheClusterNotFound
beforeCreate: [{ if: not want.engine and not want.replicationGroupId, refuse: set engine or replicationGroupId }]
create: { call: CreateCacheCluster, taken: CacheClusterAlreadyExists }
read: { call: DescribeCacheClusters, with: { ShowCacheNodeInfo: true }, pick: pick_cluster }
states: { at: CacheClusterStatus, busy: [creating, modifying, snapshotting, rebooting], unready: creating,
    failed: [create-failed, incompatible-network, restore-failed], deleting: deleting, gone: deleted }
import: { call: DescribeCacheClusters, at: "", except: { inline: item.ReplicationGroupId },
    name: "{item.CacheClusterId}" }
beforeDelete: { if: raw.CacheClusterStatus = creating|modifying|snapshotting|rebooting, wait: true }
delete: { call: DeleteCacheCluster, with: { FinalSnapshotIdentifier: "{have.finalSnapshotIdentifier?}" } }
tags: { read: { if: raw.CacheClusterStatus = available } }
update:
  settings: { call: ModifyCacheCluster, plan: plan_settings, together: true, idempotent: false,
      fields: [maintenanceWindow, snapshotRetentionLimit, snapshotWindow, notificationTopicArn, securityGroupIds,
        autoMinorVersionUpgrade, ipDiscovery] }
  engine: { call: ModifyCacheCluster, plan: plan_engine, together: true, idempotent: false,
      fields: [engineVersion, parameterGroupName] }
  nodeType: { call: ModifyCacheCluster, idempotent: false, fields: [nodeType] }
  nodes: { call: ModifyCacheCluster, plan: plan_nodes, idempotent: false, fields: [numCacheNodes] }
  logs: { call: ModifyCacheCluster, plan: plan_logs, idempotent: false, fields: [logDeliveryConfiguration] }
onChange:
  - { fields: [engineVersion, nodeType], if: have.engine = memcached, window: true,
      destroys: Memcached's new nodes start empty }
  - { fields: numCacheNodes, if: "new < {old}", window: true, destroys: Nodes that are removed take their keys along }
connection: { cluster_address: "{have.clusterAddress?}", port: "{have.port?}" }
zeroIsUnset: [numCacheNodes, port]
immutable: [engine, replicationGroupId, availabilityZone, transitEncryptionEnabled, outpostMode, preferredOutpostArn,
  subnetGroupName, port, networkType, snapshotName, snapshotArns]
unreadable: [snapshotName, snapshotArns, outpostMode]
notLateInit: [replicationGroupId, logDeliveryConfiguration, notificationTopicArn, azMode, preferredAvailabilityZones,
  availabilityZone]
volatile: [engineVersion, azMode, availabilityZone]
local: [applyImmediately, finalSnapshotIdentifier]
unset:
  clear: [snapshotRetentionLimit, notificationTopicArn, logDeliveryConfiguration, autoMinorVersionUpgrade]
  aws: [engine, engineVersion, replicationGroupId, nodeType, numCacheNodes, parameterGroupName, maintenanceWindow,
    snapshotWindow, securityGroupIds, ipDiscovery, azMode, availabilityZone,
    preferredAvailabilityZones, transitEncryptionEnabled, outpostMode, preferredOutpostArn, subnetGroupName, port,
    networkType, snapshotName, snapshotArns]
fields:
  # A node of a group has these from it.
  engine nodeType numCacheNodes port maintenanceWindow securityGroupIds subnetGroupName: &inherited
    leftoverIf: want.replicationGroupId
  snapshotRetentionLimit snapshotWindow transitEncryptionEnabled networkType ipDiscovery: *inherited
  parameterGroupName: { leftoverIf: item = default.* or want.replicationGroupId,
      from: CacheParameterGroup.CacheParameterGroupName }
  replicationGroupId: { normal: normal_lower }
  autoMinorVersionUpgrade: { cleared: "true" }
  maintenanceWindow: { from: PreferredMaintenanceWindow }
  nodeType: { from: CacheNodeType }
  subnetGroupName: { from: CacheSubnetGroupName }
  notificationTopicArn: { from: NotificationConfiguration }
  securityGroupIds: { from: SecurityGroups.SecurityGroupId }
  port: { from: CacheNodes.CacheNode.Endpoint.Port }
  # These three place new nodes, and move none.
  availabilityZone: { member: PreferredAvailabilityZone, ignoredIf: raw.PreferredAvailabilityZone = Multiple }
  azMode: { same: same_always, enum: true, read: read_zone_mode, from: PreferredAvailabilityZone }
  preferredAvailabilityZones: { same: same_always, from: null }
  engineVersionActual: { from: EngineVersion }
  clusterAddress: { from: ConfigurationEndpoint.Address }
  configurationEndpoint: { text: "{raw.ConfigurationEndpoint.Address?}:{raw.ConfigurationEndpoint.Port?}" }
  cacheNodes.id: { from: CacheNodeId }
  cacheNodes.address: { from: Endpoint.Address }
  cacheNodes.port: { from: Endpoint.Port }
  cacheNodes.availabilityZone: { from: CustomerAvailabilityZone }
  cacheNodes.outpostArn: { from: CustomerOutpostArn }
