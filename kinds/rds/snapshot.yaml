kind: Snapshot
about: A manual snapshot of a database instance, named by the external name.
like: instance_snapshot
identity: { by: name, pattern: "[a-z][a-z0-9:-]*" }
create: CreateDBSnapshot
import: { call: DescribeDBSnapshots, with: { SnapshotType: manual } }
needed: [dbInstanceIdentifier]
immutable: [dbInstanceIdentifier]
fields: { dbInstanceIdentifier: { normal: normal_lower } }
