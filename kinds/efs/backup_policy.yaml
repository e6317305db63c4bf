kind: BackupPolicy
about: Has AWS Backup copy a file system daily. The external name is the file system's id. Deleting the object turns that off.
like: setting
identity: { form: "{fileSystemId}" }
this: { FileSystemId: "{key.fileSystemId}" }
gone: &gone [PolicyNotFound, FileSystemNotFound]
create: PutBackupPolicy
read: { call: DescribeBackupPolicy, list: null }
states: { at: BackupPolicy.Status, busy: [ENABLING, DISABLING] }
import: { under: FileSystem, call: DescribeBackupPolicy, with: { FileSystemId: "{id}" }, gone: *gone, at: Status,
    only: item = ENABLED, name: "{id}" }
beforeDelete:
  - { if: raw.BackupPolicy.Status = ENABLING|DISABLING, wait: true }
  - { if: raw.BackupPolicy.Status = ENABLED, call: PutBackupPolicy, with: { BackupPolicy.Status: DISABLED },
      gone: FileSystemNotFound, idempotent: true }
update: { PutBackupPolicy: [backupPolicy] }
rights: [iam:CreateServiceLinkedRole@backup.amazonaws.com]
needed: [backupPolicy.status]
fields:
  fileSystemId: { text: "{id}" }
  backupPolicy.status: { choices: [ENABLED, DISABLED] }
