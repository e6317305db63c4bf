kind: ClusterSnapshot
about: A manual snapshot of a DocumentDB cluster. It is named by the external name.
like: [snapshot, engine, from_own_cluster]
identity: { by: name, at: DBClusterSnapshotIdentifier, pattern: "[a-z][a-z0-9-]*" }
this: { DBClusterSnapshotIdentifier: "{id}" }
gone: DBClusterSnapshotNotFoundFault
create: { call: CreateDBClusterSnapshot, taken: DBClusterSnapshotAlreadyExistsFault,
    reads: { source: { with: { DBClusterIdentifier: "{want.dbClusterIdentifier}" } } } }
read: { call: DescribeDBClusterSnapshots, with: { "Filters.Filter[].0.Name": db-cluster-snapshot-id } }
reads: null
import: { call: DescribeDBClusterSnapshots, with: { SnapshotType: manual }, name: "{item.DBClusterSnapshotIdentifier}" }
delete: DeleteDBClusterSnapshot
tags: { ownerOnly: true, put: null, drop: null, create: tag_snapshot, from: tags.TagList.Tag,
    read: { call: ListTagsForResource, with: { ResourceName: "{raw.DBClusterSnapshotArn}" } } }
rights: [AddTagsToResource]
needed: [dbClusterIdentifier]
immutable: [dbClusterIdentifier]
fields: { dbClusterIdentifier: { normal: normal_lower } }
