kind: DBInstanceAutomatedBackupsReplication
about: Copies the automated backups of another region's instance into this one. The external name is the copy's ARN.
# Started again for the same instance, it may carry on under the same ARN.
is: [steadyId]
identity: { by: aws, at: DBInstanceAutomatedBackupsArn, pattern: "arn:[a-z-]+:rds:[a-z0-9-]+:[0-9]+:auto-backup:.+" }
this: { DBInstanceAutomatedBackupsArn: "{id}" }
namedBy: "StopDBInstanceAutomatedBackupsReplication:{key.sourceDbInstanceArn}"
create: { call: StartDBInstanceAutomatedBackupsReplication,
    id: "{reply.DBInstanceAutomatedBackup.DBInstanceAutomatedBackupsArn}" }
# Backups that are only retained are no longer replicated, and active ones are those of this region's own instances.
# AWS has spelled these states in several ways.
read: { call: DescribeDBInstanceAutomatedBackups, gone: DBInstanceAutomatedBackupNotFound }
states: { at: Status, busy: &pending [pending, Pending, PENDING], unready: *pending,
    gone: [retained, Retained, RETAINED] }
findByKey: { call: DescribeDBInstanceAutomatedBackups, gone: DBInstanceAutomatedBackupNotFound,
    where: "item.DBInstanceArn = {key.sourceDbInstanceArn} and not item.Status = retained|Retained|RETAINED|active" }
import: { call: DescribeDBInstanceAutomatedBackups, gone: DBInstanceAutomatedBackupNotFound, at: "",
    only: item.Status = replicating|Replicating|REPLICATING, name: "{item.DBInstanceAutomatedBackupsArn}" }
delete: { call: StopDBInstanceAutomatedBackupsReplication, with: { SourceDBInstanceArn: "{raw.DBInstanceArn}" },
    gone: DBInstanceNotFound }
onDelete: noData
rights: [CrossRegionCommunication, kms:DescribeKey, kms:CreateGrant]
key: [sourceDbInstanceArn]
needed: [sourceDbInstanceArn]
immutable: [sourceDbInstanceArn, kmsKeyId, retentionPeriod]
anyRegion: [sourceDbInstanceArn]
unset: { clear: [retentionPeriod], aws: [kmsKeyId, preSignedUrl] }
fields:
  sourceDbInstanceArn: { from: DBInstanceArn }
  kmsKeyId: { same: same_kms_key }
  retentionPeriod: { member: BackupRetentionPeriod, initial: "7", cleared: 7 }
  preSignedUrl: { same: same_always, from: null, private: true, lateInit: false }
