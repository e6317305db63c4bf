kind: Archive
about: Keeps a bus's events, to be replayed. Its name in AWS is the external name.
identity: { by: name, at: ArchiveName }
this: { ArchiveName: "{id}" }
gone: ResourceNotFoundException
create: CreateArchive
read: DescribeArchive
states: { at: State, busy: [CREATING, UPDATING], unready: CREATING, failed: [CREATE_FAILED, UPDATE_FAILED],
    reason: StateReason }
import: { call: ListArchives, at: ArchiveName }
delete: DeleteArchive
update: { UpdateArchive: { together: true, fields: [description, eventPattern, retentionDays, kmsKeyIdentifier] } }
onDelete: { destroys: The archived events are deleted }
onChange: { fields: retentionDays, if: "new and not old or new and new < {old}",
    destroys: A shorter retention deletes the older events }
rights: [kms:DescribeKey, kms:Decrypt, kms:GenerateDataKey, kms:ReEncrypt*]
needed: [eventSourceArn]
immutable: [eventSourceArn]
drastic: [kmsKeyIdentifier]
unset: { clear: [description, eventPattern, retentionDays, kmsKeyIdentifier] }
fields:
  arn: { from: ArchiveArn }
  eventPattern: { format: check_removable_document, normal: normal_pattern }
  kmsKeyIdentifier: { normal: normal_kms_key }
