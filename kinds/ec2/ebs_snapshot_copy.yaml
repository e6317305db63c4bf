kind: EBSSnapshotCopy
about: A copy of a snapshot, from this region or another.
like: [snapshot, ebs_key]
is: [part]
create:
  call: CopySnapshot
  with: { DestinationRegion: "{region}", PresignedUrl: "{raw.signed.Url}" }
  version: PresignedUrl
  # An encrypted source is handed over only to a request that is signed for its region.
  reads:
    signed: { call: CopySnapshot, presign: true, region: "{want.sourceRegion}",
        with: { SourceRegion: "{want.sourceRegion}",
        SourceSnapshotId: "{want.sourceSnapshotId}", DestinationRegion: "{region}" } }
needed: [sourceSnapshotId]
immutable: [sourceRegion, sourceSnapshotId]
unreadable: [sourceRegion, sourceSnapshotId]
anyRegion: [sourceSnapshotId]
zeroIsUnset: [completionDurationMinutes]
notLateInit: [completionDurationMinutes]
fields:
  completionDurationMinutes: { same: same_always, unset: aws }
  kmsKeyId: { same: same_kms_key }
