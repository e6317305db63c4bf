kind: SnapshotCreateVolumePermission
about: Lets another account make volumes from a snapshot. The external name is SNAPSHOT-ACCOUNT.
like: member
is: [coexists]
identity: { by: key, form: "{snapshotId}-{accountId}", parse: parse_volume_permission }
this: { SnapshotId: "{key.snapshotId}", Attribute: createVolumePermission }
gone: InvalidSnapshot.NotFound
create: { call: ModifySnapshotAttribute, with: { OperationType: add, UserId.0: "{key.accountId}" }, idempotent: true }
read: { call: DescribeSnapshotAttribute, list: createVolumePermission, where: "item.userId = {key.accountId}" }
import: { under: EBSSnapshot, call: DescribeSnapshotAttribute, list: createVolumePermission, at: userId,
    with: { SnapshotId: "{id}", Attribute: createVolumePermission }, gone: InvalidSnapshot.NotFound,
        name: "{id}-{item}" }
delete: { call: ModifySnapshotAttribute, with: { OperationType: remove, UserId.0: "{key.accountId}" },
    idempotent: true }
# AWS takes the call, and lists nothing.
beforeCreate: { if: "want.accountId = {account}", refuse: "accountId is {account},
    the snapshot's owner: name another account" }
fields:
  snapshotId: { text: "{key.snapshotId}" }
  accountId: { send: null, from: userId }
