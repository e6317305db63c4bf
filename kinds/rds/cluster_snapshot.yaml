kind: ClusterSnapshot
about: A manual snapshot of a database cluster. The external name is the snapshot's identifier.
like: [snapshot, from_cluster]
identity: { by: key, form: "{dbClusterSnapshotIdentifier}", at: DBClusterSnapshotIdentifier }
this: { DBClusterSnapshotIdentifier: "{id}", ResourceName: "{raw.DBClusterSnapshotArn}" }
gone: DBClusterSnapshotNotFoundFault
create: { call: CreateDBClusterSnapshot, taken: DBClusterSnapshotAlreadyExistsFault,
    reads: { source: { with: { DBClusterIdentifier: "{want.dbClusterIdentifier}" } } } }
read: { call: DescribeDBClusterSnapshots, with: { "Filters.Filter[].0.Name": db-cluster-snapshot-id },
    where: bound or not item.Engine = neptune|docdb }
reads: { sharing: DescribeDBClusterSnapshotAttributes }
# The same call lists Neptune's and DocumentDB's snapshots.
import: { call: DescribeDBClusterSnapshots, with: { SnapshotType: manual }, at: "", only: not item.Engine = docdb,
    except: { unserved: item.Engine = neptune }, name: "{item.DBClusterSnapshotIdentifier}" }
delete: DeleteDBClusterSnapshot
update:
  share:
    fields: [sharedAccounts]
    rules:
      - { if: removed, call: ModifyDBClusterSnapshotAttribute, idempotent: true,
          with: { AttributeName: restore, "ValuesToRemove.AttributeValue[]": "{removed}" } }
      - { call: ModifyDBClusterSnapshotAttribute, idempotent: true,
          with: { AttributeName: restore, "ValuesToAdd.AttributeValue[]": "{added}" } }
checks:
  - { if: "want.dbClusterSnapshotIdentifier = *[A-Z]*", refuse: dbClusterSnapshotIdentifier must be in lower case }
needed: [dbClusterIdentifier, dbClusterSnapshotIdentifier]
immutable: [dbClusterIdentifier, dbClusterSnapshotIdentifier]
fields:
  dbClusterIdentifier: { normal: normal_lower }
  sharedAccounts:
    from: "sharing.DBClusterSnapshotAttributesResult.DBClusterSnapshotAttributes.DBClusterSnapshotAttribute.\
      AttributeValues.AttributeValue"
