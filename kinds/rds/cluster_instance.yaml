kind: ClusterInstance
about: A server of an Aurora cluster.
like: named_server
this: { ResourceName: "{have.arn}" }
reads:
  cluster: { call: DescribeDBClusters, with: { DBClusterIdentifier: "{raw.DBClusterIdentifier}" },
      gone: DBClusterNotFoundFault, list: DBClusters.DBCluster, dispensable: true }
import: { at: "", only: has item.DBClusterIdentifier and not item.Engine = docdb,
    except: { unserved: item.Engine = neptune, inline: not item.Engine = aurora* },
    name: "{item.DBInstanceIdentifier}" }
# The data, and so the snapshots and the deletion protection, are the cluster's.
beforeDelete:
  - if: not raw.DBClusterIdentifier
    refuse: "{id} belongs to no cluster and holds data of its own: orphan this object, and use an Instance"
  # AWS keeps the last instance of a cluster that replicates another, until that is promoted.
  - if: "have.forceDestroy and raw.cluster.ReplicationSourceIdentifier
      and #raw.cluster.DBClusterMembers.DBClusterMember = 1"
    call: PromoteReadReplicaDBCluster
    with: { DBClusterIdentifier: "{raw.DBClusterIdentifier}" }
update:
  follow:
    fields: [engineVersion]
    rules: { refuse: "{field} follows the cluster's: set it there, or remove it here" }
  resize: { call: ModifyDBInstance, plan: modify, together: true, idempotent: false,
      fields: [instanceClass, dbParameterGroupName] }
  adjust: { call: ModifyDBInstance, plan: modify, together: true, idempotent: false,
      fields: [publiclyAccessible, caCertIdentifier, promotionTier, preferredBackupWindow, copyTagsToSnapshot,
        preferredMaintenanceWindow, autoMinorVersionUpgrade, monitoringInterval, monitoringRoleArn,
        performanceInsightsEnabled, performanceInsightsKmsKeyId, performanceInsightsRetentionPeriod] }
onDelete: noData
onChange: { fields: caCertIdentifier, window: true, restarts: The instance may restart }
prepare: drop_aurora_window
needed: [clusterIdentifier]
immutable: [clusterIdentifier, dbSubnetGroupName]
notLateInit: [preferredBackupWindow, engineVersion, dbParameterGroupName]
volatile: [availabilityZone, preferredBackupWindow, autoMinorVersionUpgrade, monitoringInterval, monitoringRoleArn,
  performanceInsightsEnabled, performanceInsightsKmsKeyId, performanceInsightsRetentionPeriod]
local: [forceDestroy]
unset:
  clear: [promotionTier, autoMinorVersionUpgrade, performanceInsightsEnabled]
fields:
  arn: { from: DBInstanceArn }
  clusterIdentifier: { normal: normal_lower, member: DBClusterIdentifier }
  engineVersion: { read: read_version, same: same_version, send: null }
  dbSubnetGroupName: { normal: normal_lower, leftover: is_default, from: DBSubnetGroup.DBSubnetGroupName }
  publiclyAccessible: { initial: "false" }
  promotionTier: { initial: "0" }
  autoMinorVersionUpgrade: { cleared: true }
  monitoringRoleArn: { same: same_monitoring_role }
  performanceInsightsEnabled: { otherwise: false, send: EnablePerformanceInsights }
  endpoint: { from: Endpoint.Address }
  port: { from: Endpoint.Port }
  writer: { from: cluster.DBClusterMembers.DBClusterMember,
      where: "item.IsClusterWriter and item.DBInstanceIdentifier = {raw.DBInstanceIdentifier}", read: read_present }
