kind: GlobalCluster
about: Joins DocumentDB clusters of several regions. The external name is its identifier. Deleting it parts the clusters.
like: [engine, from_own_cluster]
is: [global]
identity: { by: key, form: "{globalClusterIdentifier}", at: GlobalClusterIdentifier, serial: GlobalClusterResourceId }
this: { GlobalClusterIdentifier: "{id}" }
gone: GlobalClusterNotFoundFault
create: { call: CreateGlobalCluster, taken: GlobalClusterAlreadyExistsFault,
    reads: { source: { with: { DBClusterIdentifier: "{want.sourceDbClusterIdentifier}" } } } }
read: { call: DescribeGlobalClusters, with: { GlobalClusterIdentifier: null }, match: GlobalClusterIdentifier }
states: { at: Status, busy: [creating, modifying, upgrading, failing-over, switching-over], unready: creating,
    deleting: deleting, gone: deleted }
import: { call: DescribeGlobalClusters, name: "{item.GlobalClusterIdentifier}" }
# No member leaves for a delete that AWS would then refuse. The writer can leave only after the others.
beforeDelete:
  - if: raw.DeletionProtection
    refuse: "deletion protection is on, and a delete never switches it off: do that in AWS, or orphan this object"
  - { each: raw.GlobalClusterMembers.GlobalClusterMember, if: not item.IsWriter, call: RemoveFromGlobalCluster,
      with: { DbClusterIdentifier: "{item.DBClusterArn}" } }
  - { each: raw.GlobalClusterMembers.GlobalClusterMember, call: RemoveFromGlobalCluster,
      with: { DbClusterIdentifier: "{item.DBClusterArn}" } }
delete: DeleteGlobalCluster
onDelete: [noData, { if: have.deletionProtection, refused: AWS does not delete one that has deletion protection }]
update:
  ModifyGlobalCluster: [deletionProtection]
  follow:
    fields: [engineVersion]
    rules: { refuse: "{field} follows that of its clusters: set it there, or remove it here" }
checks:
  - { if: "want.globalClusterIdentifier = *[A-Z]*", refuse: globalClusterIdentifier must be in lower case }
immutable: [globalClusterIdentifier, engine, databaseName, storageEncrypted, sourceDbClusterIdentifier]
unreadable: [sourceDbClusterIdentifier]
unset:
  clear: [deletionProtection]
  aws: [engine, engineVersion, databaseName, storageEncrypted, sourceDbClusterIdentifier]
fields:
  arn: { from: GlobalClusterArn }
  # One that is made from a cluster has these from it, and its create refuses them.
  engine engineVersion databaseName storageEncrypted:
    ignoredIf: want.sourceDbClusterIdentifier and not has raw.GlobalClusterArn
  engine: { initial: docdb }
  engineVersion: { read: read_version, same: same_version }
