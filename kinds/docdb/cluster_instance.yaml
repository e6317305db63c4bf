kind: ClusterInstance
about: A server of a DocumentDB cluster. It is named by the external name.
like: [named_server, engine]
identity: { pattern: "[a-z][a-z0-9-]*" }
this: { ResourceName: "{raw.DBInstanceArn}" }
read: { with: { DBInstanceIdentifier: null, "Filters.Filter[].0.Name": db-instance-id },
    batch: "Filters.Filter[].0.Values.Value[]", most: 50 }
reads:
  cluster: { call: DescribeDBClusters, with: { DBClusterIdentifier: "{raw.DBClusterIdentifier}" },
      gone: DBClusterNotFoundFault, list: DBClusters.DBCluster, dispensable: true }
import: { name: "{item.DBInstanceIdentifier}" }
tags: { read: ListTagsForResource }
update:
  resize: { call: ModifyDBInstance, plan: modify, together: true, idempotent: false, fields: [instanceClass] }
  adjust: { call: ModifyDBInstance, plan: modify, together: true, idempotent: false,
      fields: [caCertIdentifier, promotionTier, copyTagsToSnapshot, preferredMaintenanceWindow, autoMinorVersionUpgrade,
        enablePerformanceInsights, performanceInsightsKmsKeyId] }
onDelete: noData
onChange: { fields: caCertIdentifier, if: not have.certificateRotationRestart = false, window: true,
    restarts: "Unless certificateRotationRestart is false, the instance restarts" }
calls: { modifyNow: { shape: shape_rotation }, modifyLater: { shape: shape_rotation } }
rights: [iam:CreateServiceLinkedRole@rds.amazonaws.com, kms:DescribeKey, kms:CreateGrant]
needed: [clusterIdentifier]
immutable: [clusterIdentifier]
volatile: [availabilityZone, performanceInsightsKmsKeyId]
local: [certificateRotationRestart]
unset: { clear: [promotionTier, autoMinorVersionUpgrade, enablePerformanceInsights], aws: [engine] }
fields:
  arn: { from: DBInstanceArn }
  engine: { initial: docdb }
  clusterIdentifier: { normal: normal_lower, member: DBClusterIdentifier }
  certificateRotationRestart: { choices: ["true", "false"] }
  dbSubnetGroupName: { from: DBSubnetGroup.DBSubnetGroupName }
  promotionTier: { initial: "0" }
  autoMinorVersionUpgrade: { initial: "true", cleared: true }
  enablePerformanceInsights: { otherwise: false, from: PerformanceInsightsEnabled }
  endpoint: { from: Endpoint.Address }
  port: { from: Endpoint.Port }
  writer: { from: cluster.DBClusterMembers.DBClusterMember,
      where: "item.IsClusterWriter and item.DBInstanceIdentifier = {raw.DBInstanceIdentifier}", read: read_present }
