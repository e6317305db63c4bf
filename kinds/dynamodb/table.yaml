kind: Table
about: A table, named by the external name, with its indexes and replicas.
identity: { by: name, serial: TableId }
this: { TableName: "{id}", ResourceArn: "{raw.TableArn}", TargetTableName: "{id}" }
create: { call: CreateTable, shape: shape_create, by: create_by }
read: { call: DescribeTable, gone: ResourceNotFoundException, pick: pick_table }
states: { at: TableStatus, busy: [CREATING, UPDATING],
    failed: [INACCESSIBLE_ENCRYPTION_CREDENTIALS, ARCHIVING, ARCHIVED], deleting: DELETING,
    reason: ArchivalSummary.ArchivalReason, detail: Work, unready: CREATING }
reads:
  ttl: { call: DescribeTimeToLive, gone: ResourceNotFoundException, if: &usable raw.TableStatus = ACTIVE|UPDATING,
      dispensable: true }
  backups: { call: DescribeContinuousBackups, gone: TableNotFoundException, if: *usable, dispensable: true }
  replicas: { call: DescribeTable, each: Managed, region: "{each.Region}", if: *usable, dispensable: true }
  replicaBackups: { call: DescribeContinuousBackups, each: Managed, region: "{each.Region}", if: *usable,
      dispensable: true }
  replicaTags: { call: ListTagsOfResource, each: Managed, region: "{each.Region}", with: { ResourceArn: "{each.Arn}" },
      list: Tags, if: *usable, pick: pick_replica_tag, dispensable: true }
import: { call: ListTables, at: "" }
delete: { call: DeleteTable, gone: ResourceNotFoundException }
tags:
  read: { call: ListTagsOfResource, gone: ResourceNotFoundException, list: Tags,
      if: not raw.TableStatus = CREATING|DELETING }
  put: TagResource
  drop: UntagResource
  from: tags
update:
  single: { call: UpdateTable, idempotent: false, fields: [deletionProtectionEnabled, tableClass] }
  capacity: { call: UpdateTable, idempotent: false, together: true, plan: plan_capacity,
      fields: [billingMode, readCapacity, writeCapacity] }
  throughput: { call: UpdateTable, idempotent: false, plan: plan_throughput,
      fields: [onDemandThroughput, warmThroughput] }
  # AWS changes neither a stream's view nor the attribute of a time to live while it is on.
  stream:
    fields: [streamEnabled, streamViewType]
    together: true
    rules:
      - { if: have.streamEnabled, call: UpdateTable, with: { StreamSpecification.StreamEnabled: false } }
      - { if: not has want.streamViewType, refuse: "spec.forProvider: streamEnabled needs a streamViewType" }
      - call: UpdateTable
        with: { StreamSpecification.StreamEnabled: true, StreamSpecification.StreamViewType: "{want.streamViewType}" }
  encryption: { call: UpdateTable, idempotent: false, shape: shape_encryption, together: true, wantedOnly: true,
      fields: [serverSideEncryption] }
  # For a while after the create, AWS has no backups to switch on.
  UpdateContinuousBackups: { raced: ContinuousBackupsUnavailableException, together: true, wantedOnly: true,
      fields: [pointInTimeRecovery] }
  ttl:
    fields: [ttl]
    together: true
    rules:
      - { if: have.ttl.enabled, call: UpdateTimeToLive,
          with: { TimeToLiveSpecification.Enabled: false,
            TimeToLiveSpecification.AttributeName: "{have.ttl.attributeName}" } }
      - { if: not want.ttl.attributeName, refuse: "spec.forProvider: ttl needs an attributeName" }
      - call: UpdateTimeToLive
        with: { TimeToLiveSpecification.Enabled: true,
            TimeToLiveSpecification.AttributeName: "{want.ttl.attributeName}" }
  indexes: { call: UpdateTable, idempotent: false, plan: plan_indexes, fields: [globalSecondaryIndex] }
  replicas: { call: UpdateTable, idempotent: false, plan: plan_replicas, fields: [replica] }
  witness:
    fields: [globalTableWitness]
    rules: { refuse: "globalTableWitness comes and goes only together with a replica whose consistencyMode is STRONG" }
operation: { call: DescribeImport, with: { ImportArn: "{progress.operation}" }, gone: ImportNotFoundException,
    states: { at: ImportStatus, failed: [FAILED, CANCELLED], gone: COMPLETED, reason: FailureMessage } }
calls:
  ImportTable: { shape: shape_import, keep: { operation: "{reply.ImportTableDescription.ImportArn}" } }
  RestoreTableFromBackup: { shape: shape_restore }
  RestoreTableToPointInTime: { shape: shape_restore }
  TagResource: { with: { ResourceArn: null } }
  UpdateContinuousBackups: {}
prepare: prepare_table
beforeDelete:
  # The guard comes first, so that a protected table keeps its replicas too.
  - if: have.deletionProtectionEnabled
    refuse: "the table has deletion protection: switch it off in AWS, or set deletionPolicy to Orphan"
  - { if: raw.TableStatus = CREATING|UPDATING|DELETING, wait: true }
  - drop_replicas
onDelete:
  - destroys: All its items are deleted, in its replicas too, and no backup is taken
  - { if: have.deletionProtectionEnabled, refused: AWS does not delete a table that has deletion protection }
onChange:
  - { fields: globalSecondaryIndex, each: old, if: "not new.name = {item.name}",
      destroys: "The index {item.name}, which the spec no longer lists, is deleted" }
  - { fields: globalSecondaryIndex, each: new, when: index_is_rebuilt,
      destroys: "For other keys or another projection the index {item.name} is deleted, and cannot be queried until it
        is built again" }
  - { fields: replica, each: old, if: "not new.regionName = {item.regionName}",
      destroys: "The replica in {item.regionName}, which the spec no longer lists, is deleted with its items" }
  - { fields: replica, each: old, if: "item.deletionProtectionEnabled and not new.regionName = {item.regionName}",
      refused: "AWS does not delete the replica in {item.regionName} while it has deletion protection" }
  - { fields: pointInTimeRecovery.enabled, if: not new, destroys: Switching it off discards every restore point }
  - { fields: pointInTimeRecovery.recoveryPeriodInDays, if: "new < {old}",
      destroys: A shorter period discards the older restore points }
  - { fields: ttl, if: want.ttl.enabled, destroys: "With a time to live, items whose attribute is past are deleted" }
# DynamoDB fills a replica or a restored table with the caller's own rights to its items.
rights: [CreateTableReplica, DeleteTableReplica, Scan, Query, GetItem, PutItem, UpdateItem, DeleteItem, BatchWriteItem,
  CreateGlobalTableWitness, DeleteGlobalTableWitness,
  iam:CreateServiceLinkedRole@replication.dynamodb.amazonaws.com, kms:DescribeKey, kms:CreateGrant, kms:Decrypt]
needed: [attribute.name, attribute.type, localSecondaryIndex.name, localSecondaryIndex.projectionType,
  serverSideEncryption.enabled, globalSecondaryIndex.name, globalSecondaryIndex.projectionType,
  globalSecondaryIndex.keySchema.attributeName, globalSecondaryIndex.keySchema.keyType, replica.regionName,
  importTable.inputFormat, importTable.s3BucketSource, importTable.s3BucketSource.bucket]
itemKey: [attribute.name, localSecondaryIndex.name, globalSecondaryIndex.name, replica.regionName]
immutable: [hashKey, rangeKey, attribute, localSecondaryIndex, restoreBackupArn, restoreSourceName,
  restoreSourceTableArn, restoreDateTime, restoreToLatestTime, importTable]
whole: [importTable]
notLateInit: [onDemandThroughput, warmThroughput, replica, attribute, localSecondaryIndex, readCapacity, writeCapacity,
  streamEnabled, streamViewType, serverSideEncryption, pointInTimeRecovery, ttl, globalSecondaryIndex,
  globalTableWitness]
volatile: [warmThroughput]
unreadable: [importTable, restoreBackupArn, restoreSourceName, restoreSourceTableArn, restoreDateTime,
  restoreToLatestTime]
drastic: [replica]
anyRegion: [replica.kmsKeyArn]
unordered: [replica, attribute, localSecondaryIndex, globalSecondaryIndex, localSecondaryIndex.nonKeyAttributes]
enum: [attribute.type, localSecondaryIndex.projectionType, billingMode, tableClass, globalSecondaryIndex.projectionType,
  globalSecondaryIndex.keySchema.keyType]
oneOf: { source: [restoreBackupArn, restoreSourceName, restoreSourceTableArn, importTable],
    moment: [restoreDateTime, restoreToLatestTime] }
unset:
  clear: [rangeKey, localSecondaryIndex, deletionProtectionEnabled, billingMode, onDemandThroughput,
    onDemandThroughput.maxReadRequestUnits, onDemandThroughput.maxWriteRequestUnits, tableClass, streamEnabled, ttl,
    ttl.enabled, globalSecondaryIndex, globalSecondaryIndex.onDemandThroughput.maxReadRequestUnits,
    globalSecondaryIndex.onDemandThroughput.maxWriteRequestUnits, replica]
  aws: [hashKey, attribute, readCapacity, writeCapacity, warmThroughput, streamViewType, serverSideEncryption,
    pointInTimeRecovery, ttl.attributeName, globalSecondaryIndex.hashKey, globalSecondaryIndex.keySchema,
    globalSecondaryIndex.readCapacity, globalSecondaryIndex.writeCapacity, globalSecondaryIndex.warmThroughput,
    replica.kmsKeyArn, replica.deletionProtectionEnabled, restoreBackupArn, restoreSourceName, restoreSourceTableArn,
    restoreDateTime, restoreToLatestTime, importTable, globalTableWitness]
fields:
  hashKey globalSecondaryIndex.hashKey: { read: read_hash_key, send: null, from: KeySchema }
  rangeKey localSecondaryIndex.rangeKey globalSecondaryIndex.rangeKey: { read: read_range_key, send: null,
      from: KeySchema }
  attribute: { same: same_attributes, member: AttributeDefinitions }
  attribute.name: { member: AttributeName }
  attribute.type: { member: AttributeType }
  localSecondaryIndex: { write: write_local_indexes, member: LocalSecondaryIndexes }
  localSecondaryIndex.name globalSecondaryIndex.name: { member: IndexName }
  localSecondaryIndex.projectionType globalSecondaryIndex.projectionType: { member: Projection.ProjectionType }
  localSecondaryIndex.nonKeyAttributes globalSecondaryIndex.nonKeyAttributes: { member: Projection.NonKeyAttributes }
  billingMode: { otherwise: PROVISIONED, from: BillingModeSummary.BillingMode }
  readCapacity globalSecondaryIndex.readCapacity: { same: same_capacity,
      member: ProvisionedThroughput.ReadCapacityUnits }
  writeCapacity globalSecondaryIndex.writeCapacity: { same: same_capacity,
      member: ProvisionedThroughput.WriteCapacityUnits }
  onDemandThroughput.maxReadRequestUnits: { cleared: -1, write: write_limit, same: same_limit,
      sendUpdate: MaxReadRequestUnits }
  onDemandThroughput.maxWriteRequestUnits: { cleared: -1, write: write_limit, same: same_limit,
      sendUpdate: MaxWriteRequestUnits }
  warmThroughput.readUnitsPerSecond: { omitZero: true, same: at_least, sendUpdate: ReadUnitsPerSecond }
  warmThroughput.writeUnitsPerSecond: { omitZero: true, same: at_least, sendUpdate: WriteUnitsPerSecond }
  tableClass: { otherwise: STANDARD, from: TableClassSummary.TableClass }
  streamEnabled: { member: StreamSpecification.StreamEnabled }
  streamViewType: { member: StreamSpecification.StreamViewType }
  serverSideEncryption: { send: "", from: SSEDescription }
  serverSideEncryption.enabled: { read: read_enabled, send: SSESpecification.Enabled, from: Status }
  serverSideEncryption.kmsKeyArn: { omitZero: true, same: same_kms_key, send: SSESpecification.KMSMasterKeyId,
      from: KMSMasterKeyArn }
  pointInTimeRecovery: { from: backups.ContinuousBackupsDescription.PointInTimeRecoveryDescription }
  pointInTimeRecovery.enabled: { read: read_enabled, send: PointInTimeRecoverySpecification.PointInTimeRecoveryEnabled,
      from: PointInTimeRecoveryStatus }
  pointInTimeRecovery.recoveryPeriodInDays: { send: PointInTimeRecoverySpecification.RecoveryPeriodInDays }
  ttl: { from: ttl.TimeToLiveDescription }
  ttl.enabled: { read: read_enabled, from: TimeToLiveStatus }
  globalSecondaryIndex: { member: GlobalSecondaryIndexes }
  globalSecondaryIndex.onDemandThroughput.maxReadRequestUnits: { cleared: -1, write: write_limit, same: same_limit }
  globalSecondaryIndex.onDemandThroughput.maxWriteRequestUnits: { cleared: -1, write: write_limit, same: same_limit }
  globalSecondaryIndex.warmThroughput.readUnitsPerSecond: { omitZero: true, same: at_least }
  globalSecondaryIndex.warmThroughput.writeUnitsPerSecond: { omitZero: true, same: at_least }
  replica.consistencyMode: { cleared: EVENTUAL, read: read_consistency, from: RegionName, choices: [EVENTUAL, STRONG] }
  replica.kmsKeyArn: { same: same_kms_key, from: KMSMasterKeyId }
  replica.deletionProtectionEnabled: { read: read_protection, from: RegionName }
  replica.pointInTimeRecovery: { read: read_recovery, from: RegionName }
  replica.propagateTags: { read: read_propagation, from: RegionName }
  replica.arn: { read: read_arn, from: RegionName }
  replica.streamArn: { read: read_stream_arn, from: RegionName }
  replica.streamLabel: { read: read_stream_label, from: RegionName }
  globalTableWitness: { send: null, from: GlobalTableWitnesses }
  importTable.inputFormat: { choices: [CSV, DYNAMODB_JSON, ION] }
  importTable.inputCompressionType: { choices: [GZIP, ZSTD, NONE] }
  importTable.s3BucketSource.bucket: { member: S3Bucket }
  importTable.s3BucketSource.bucketOwner: { member: S3BucketOwner }
  importTable.s3BucketSource.keyPrefix: { member: S3KeyPrefix }
  importTable.inputFormatOptions.csv.headerList: { unordered: false }
  restoreBackupArn: { send: BackupArn }
  restoreSourceName: { send: SourceTableName }
  restoreSourceTableArn: { send: SourceTableArn }
  restoreToLatestTime: { omitZero: true, send: UseLatestRestorableTime }
  arn: { from: TableArn }
  streamArn: { from: LatestStreamArn }
  streamLabel: { from: LatestStreamLabel }
