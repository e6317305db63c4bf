kind: TableReplica
about: A copy of a table in this region. The external name is TABLE:REGION_OF_THE_TABLE.
is: [part]
identity: { by: key, derive: replica_id, parse: parse_replica_id, canonical: canonical_replica }
this: { TableName: "{id:0}", ResourceArn: "{have.arn}" }
gone: ResourceNotFoundException
create: { call: UpdateTable, region: "{id:1}", with: { ReplicaUpdates.0.Create.RegionName: "{region}" } }
# Only the original can tell a replica from a table that has the same name.
read: { call: DescribeTable, region: "{id:1}", part: Replicas, inherits: TableArn,
    where: "item.RegionName = {region} and not region = {id:1}" }
states: { at: ReplicaStatus, busy: [CREATING, UPDATING], deleting: DELETING, unready: CREATING,
    failed: [CREATION_FAILED, REGION_DISABLED, INACCESSIBLE_ENCRYPTION_CREDENTIALS, ARCHIVING, ARCHIVED,
      REPLICATION_NOT_AUTHORIZED], reason: ReplicaStatusDescription }
reads:
  own: { call: DescribeTable, if: &usable raw.ReplicaStatus = ACTIVE|UPDATING, dispensable: true }
  backups: { call: DescribeContinuousBackups, gone: TableNotFoundException, if: *usable, dispensable: true }
tags:
  read: { call: ListTagsOfResource, list: Tags, if: *usable, dispensable: true,
      with: { ResourceArn: &arn "arn:{partition}:dynamodb:{region}:{account}:table/{id:0}" } }
  put: TagResource
  drop: UntagResource
  from: tags
update:
  UpdateTable: { idempotent: false, fields: [deletionProtectionEnabled] }
  UpdateContinuousBackups: { raced: ContinuousBackupsUnavailableException, fields: [pointInTimeRecovery] }
beforeCreate:
  - { if: "region = {want.globalTableArn:3}", refuse: "spec.forProvider: region must differ from the table's" }
  - if: "checkedAccount and not account = {want.globalTableArn:4}"
    refuse: "spec.forProvider: globalTableArn must be a table of the account {account}"
beforeDelete:
  - if: have.deletionProtectionEnabled
    refuse: "the replica has deletion protection: switch it off in AWS, or set deletionPolicy to Orphan"
  - { if: raw.ReplicaStatus = CREATING|UPDATING, wait: true }
delete: { call: UpdateTable, region: "{id:1}", with: { ReplicaUpdates.0.Delete.RegionName: "{region}" } }
onDelete:
  - destroys: The copy of the items in this region is deleted
  - { if: have.deletionProtectionEnabled, refused: AWS does not delete a replica that has deletion protection }
onChange: { fields: pointInTimeRecovery, if: not new, destroys: Switching it off discards every restore point }
# DynamoDB fills a replica with the caller's own rights to its items.
rights: [CreateTable, CreateTableReplica, DeleteTable, DeleteTableReplica, Scan, Query, GetItem, PutItem, UpdateItem,
  DeleteItem, BatchWriteItem, iam:CreateServiceLinkedRole@replication.dynamodb.amazonaws.com, kms:DescribeKey,
  kms:CreateGrant, kms:Decrypt]
key: [globalTableArn]
needed: [globalTableArn]
immutable: [globalTableArn, kmsKeyArn, tableClassOverride]
afterCreate: [deletionProtectionEnabled, pointInTimeRecovery]
notLateInit: [kmsKeyArn, tableClassOverride]
anyRegion: [globalTableArn]
enum: [tableClassOverride]
unset: { clear: [pointInTimeRecovery], aws: [deletionProtectionEnabled, kmsKeyArn, tableClassOverride] }
fields:
  globalTableArn: { send: null, from: TableArn, format: check_table_arn }
  kmsKeyArn: { send: ReplicaUpdates.0.Create.KMSMasterKeyId, same: same_kms_key,
      text: "{raw.KMSMasterKeyId|raw.own.Table.SSEDescription.KMSMasterKeyArn?}" }
  tableClassOverride: { send: ReplicaUpdates.0.Create.TableClassOverride, otherwise: STANDARD,
      text: "{raw.ReplicaTableClassSummary.TableClass|raw.own.Table.TableClassSummary.TableClass?}" }
  deletionProtectionEnabled: { from: own.Table.DeletionProtectionEnabled }
  pointInTimeRecovery: { read: read_enabled, send: PointInTimeRecoverySpecification.PointInTimeRecoveryEnabled,
      from: backups.ContinuousBackupsDescription.PointInTimeRecoveryDescription.PointInTimeRecoveryStatus }
  arn: { text: *arn }
