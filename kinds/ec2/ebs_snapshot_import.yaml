kind: EBSSnapshotImport
about: A snapshot made from a disk image in S3. Until that is done, the external name is the id of the import's task.
like: [snapshot, ebs_key]
is: [part]
identity: { prefix: null, pattern: "(import-)?snap-[0-9a-f]{8,}", family: snap- }
create: { call: ImportSnapshot, id: "{reply.importTaskId}", token: ClientToken }
read:
  if: not id = import-*
  instead: { call: DescribeImportSnapshotTasks, batch: ImportTaskId, match: importTaskId, pick: pick_import_task,
      gone: InvalidConversionTaskId.Malformed }
reads:
  made: { call: DescribeSnapshots, with: { Owner.0: self }, filter: snapshot-id, value: "{raw.madeId}" }
vanished: import_is_spent
findByTag: { call: DescribeTags, at: resourceId, where: item.resourceId = snap-*|import-snap-*,
    with: { Owner.0: null, Filter.0.Name: key, Filter.0.Value.0: "{tagKey}", Filter.1.Name: value,
      Filter.1.Value.0: "{tagValue}" } }
tags: { type: import-snapshot-task }
calls: { CreateTags: { idempotent: true } }
afterUpdate: { if: has raw.made.0, hook: move_to_snapshot }
beforeDelete:
  - { if: has raw.made.0, call: DeleteSnapshot, with: { SnapshotId: "{raw.madeId}" }, gone: InvalidSnapshot.NotFound }
  - { if: id = import-*, call: CancelImportTask, with: { ImportTaskId: "{id}" }, idempotent: true }
needed: [diskContainer.format, diskContainer.userBucket.s3Bucket, diskContainer.userBucket.s3Key]
immutable: [diskContainer, clientData, roleName]
unreadable: [diskContainer, clientData, roleName]
whole: [diskContainer, clientData]
oneOf: { place: [diskContainer.url, diskContainer.userBucket] }
private: [diskContainer.url]
unset: { aws: [clientData, roleName, diskContainer.description, diskContainer.url, diskContainer.userBucket] }
notLateInit: [description]
fields:
  # The task has the description, and AWS writes the snapshot's.
  description: { same: same_always, immutable: false, unset: aws }
  kmsKeyId: { same: same_kms_key }
  clientData.uploadStart clientData.uploadEnd: { format: check_time }
