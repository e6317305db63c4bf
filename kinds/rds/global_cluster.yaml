kind: GlobalCluster
about: Joins Aurora clusters of several regions into one database. It is named by the external name.
like: from_cluster
is: [global]
identity: { by: name, at: GlobalClusterIdentifier, serial: GlobalClusterResourceId }
this: { GlobalClusterIdentifier: "{id}", ResourceName: "{raw.GlobalClusterArn}" }
gone: GlobalClusterNotFoundFault
beforeCreate:
  - { if: want.engine = neptune|docdb, refuse: "the engine {want.engine} has kinds of its own, outside rds" }
  - { if: raw.source.Engine = neptune|docdb, refuse: "the source is a {raw.source.0.Engine} cluster, and not one of RDS" }
  - { if: not want.engine and not want.sourceDbClusterIdentifier, refuse: set engine or sourceDbClusterIdentifier }
create: { call: CreateGlobalCluster, taken: GlobalClusterAlreadyExistsFault,
    reads: { source: { with: { DBClusterIdentifier: "{want.sourceDbClusterIdentifier}" } } } }
read: { call: DescribeGlobalClusters, where: bound or not item.Engine = neptune|docdb }
states: { at: Status, busy: [creating, modifying, upgrading, promoting, failing-over, switching-over],
    unready: creating, deleting: deleting }
import: { call: DescribeGlobalClusters, at: "", only: not item.Engine = docdb,
    except: { unserved: item.Engine = neptune }, name: "{item.GlobalClusterIdentifier}" }
# No member leaves for a delete that AWS would then refuse. The writer can leave only after the others.
beforeDelete:
  - if: raw.DeletionProtection
    refuse: "deletion protection is on, and a delete never switches it off: do that in AWS, or orphan this object"
  - { if: not have.forceDestroy, stop: true }
  - { each: raw.GlobalClusterMembers.GlobalClusterMember, if: not item.IsWriter, call: RemoveFromGlobalCluster,
      with: { DbClusterIdentifier: "{item.DBClusterArn}" } }
  - { each: raw.GlobalClusterMembers.GlobalClusterMember, call: RemoveFromGlobalCluster,
      with: { DbClusterIdentifier: "{item.DBClusterArn}" } }
delete: DeleteGlobalCluster
tags: { put: AddTagsToResource, drop: RemoveTagsFromResource }
update:
  ModifyGlobalCluster: [deletionProtection]
  upgrade: { call: ModifyGlobalCluster, with: { AllowMajorVersionUpgrade: true }, idempotent: false,
      fields: [engineVersion] }
onDelete: [noData, { if: have.deletionProtection, refused: AWS does not delete one that has deletion protection }]
onChange: { fields: engineVersion, restarts: "Every member is down while it is upgraded, at once" }
connection: { endpoint: "{have.endpoint?}" }
immutable: [engine, databaseName, storageEncrypted, engineLifecycleSupport, sourceDbClusterIdentifier]
unreadable: [sourceDbClusterIdentifier]
local: [forceDestroy]
unset:
  clear: [deletionProtection]
  aws: [engine, engineVersion, databaseName, storageEncrypted, engineLifecycleSupport, sourceDbClusterIdentifier]
fields:
  arn: { from: GlobalClusterArn }
  # One that is made from a cluster has these from it, and its create refuses them.
  engine engineVersion databaseName storageEncrypted:
    ignoredIf: want.sourceDbClusterIdentifier and not has raw.GlobalClusterArn
  engineVersion: { read: read_version, same: same_version }
  engineVersionActual: { from: EngineVersion }
