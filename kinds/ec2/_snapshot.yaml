# A snapshot, however it is made.
like: tagged
identity: { by: aws, prefix: snap-, at: snapshotId }
this: { SnapshotId: "{id}" }
create: { id: "{reply.snapshotId}" }
# A filter with no owner would have EC2 page through every public snapshot, and one with an owner miss a shared one.
read: { call: DescribeSnapshots, with: { MaxResults: null }, batch: SnapshotId, gone: InvalidSnapshot.NotFound }
findByTag: { call: DescribeSnapshots, with: { Owner.0: self, Filter.0.Name: "tag:{tagKey}",
    Filter.0.Value.0: "{tagValue}" } }
# A recoverable one has been deleted, and is in the Recycle Bin.
states: { at: status, busy: [pending, recovering], unready: pending, failed: error, gone: recoverable,
    reason: statusMessage, detail: progress }
reads:
  tiering: { call: DescribeSnapshotTierStatus, filter: snapshot-id, dispensable: true,
      if: "has want.storageTier and has raw.storageTier and not want.storageTier = {raw.storageTier}" }
delete: { call: DeleteSnapshot, gone: InvalidSnapshot.NotFound }
onDelete: { destroys: The snapshot is deleted }
tags: { type: snapshot, searchable: null }
update:
  tier:
    fields: [storageTier]
    rules:
      # An import has no snapshot yet.
      - { if: id = import-*, stop: true }
      - { if: raw.tiering.lastTieringOperationStatus = *-in-progress, wait: true }
      - { if: new = archive, call: ModifySnapshotTier, with: { StorageTier: archive } }
      - { if: want.permanentRestore, call: RestoreSnapshotTier, with: { PermanentRestore: true } }
      - { if: want.temporaryRestoreDays, call: RestoreSnapshotTier,
          with: { TemporaryRestoreDays: "{want.temporaryRestoreDays}" } }
      - refuse: "{id} is archived, and each restore is charged for: set permanentRestore or temporaryRestoreDays"
zeroIsUnset: [temporaryRestoreDays]
local: [permanentRestore, temporaryRestoreDays]
immutable: [description, encrypted, kmsKeyId]
# A copied "standard" would undo, at a charge, what a lifecycle policy has archived.
notLateInit: [storageTier]
volatile: [storageTier]
unset: { clear: [description], aws: [storageTier, encrypted, kmsKeyId] }
fields:
  arn: { text: "arn:{partition}:ec2:{region}::snapshot/{id}" }
  storageTier: { otherwise: standard, choices: [standard, archive] }
  encrypted: { omitZero: true, same: same_encryption }
  kmsKeyId: { otherwise: "" }
