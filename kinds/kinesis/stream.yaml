kind: Stream
about: A Kinesis data stream. Its name in AWS is the external name.
identity: { by: name, at: StreamName, pattern: "[A-Za-z0-9_.-]{1,128}", serial: StreamCreationTimestamp,
    nameIn: name_in }
this: { StreamName: "{id}" }
gone: ResourceNotFoundException
create: CreateStream
read: DescribeStreamSummary
states: { at: StreamStatus, busy: [CREATING, UPDATING], unready: CREATING, deleting: DELETING }
import: { call: ListStreams, list: StreamSummaries, at: StreamName }
delete: { call: DeleteStream, with: { EnforceConsumerDeletion: "{want.enforceConsumerDeletion?}" } }
tags: { read: { call: ListTagsForStream, with: { Limit: 50 } }, put: AddTagsToStream, drop: RemoveTagsFromStream }
update:
  encryption:
    fields: [encryptionType, kmsKeyId]
    rules:
      - if: want.encryptionType = NONE or not want.encryptionType and not want.kmsKeyId
        call: StopStreamEncryption
        with: { EncryptionType: KMS, KeyId: "{raw.KeyId}" }
      - { if: not want.kmsKeyId, refuse: encryptionType KMS needs a kmsKeyId }
      - { call: StartStreamEncryption, with: { EncryptionType: KMS, KeyId: "{want.kmsKeyId}" } }
  UpdateStreamMode: { with: &arn { StreamARN: "{raw.StreamARN}" }, fields: [streamModeDetails] }
  UpdateShardCount: { with: { ScalingType: UNIFORM_SCALING }, fields: [shardCount] }
  retention:
    fields: [retentionPeriod]
    rules:
      - { if: "new > {old}", send: true, call: IncreaseStreamRetentionPeriod }
      - { send: true, call: DecreaseStreamRetentionPeriod }
  metrics:
    fields: [shardLevelMetrics]
    rules:
      - { if: added, call: EnableEnhancedMonitoring, with: { ShardLevelMetrics: "{added}" }, idempotent: true }
      - { call: DisableEnhancedMonitoring, with: { ShardLevelMetrics: "{removed}" }, idempotent: true }
  UpdateMaxRecordSize: { with: *arn, fields: [maxRecordSizeInKib] }
  UpdateStreamWarmThroughput: [warmThroughputMibPs]
onDelete: { destroys: All its records are deleted }
onChange:
  - { fields: retentionPeriod, if: "new < {old}", destroys: A shorter retention loses the older records at once }
  - { fields: shardCount, when: scales_too_far,
      refused: "By default, AWS at most doubles or halves the shards in one step" }
checks:
  - { if: want.shardCount and want.streamModeDetails.streamMode = ON_DEMAND, refuse: an ON_DEMAND stream takes no
      shardCount }
  - { if: want.kmsKeyId and want.encryptionType = NONE, refuse: kmsKeyId needs the encryptionType KMS }
prepare: expand_metrics
beforeCreate:
  - if: not want.shardCount and not want.streamModeDetails.streamMode = ON_DEMAND
    refuse: a stream needs a shardCount, or the streamMode ON_DEMAND
  - { if: want.encryptionType = KMS and not want.kmsKeyId, refuse: encryptionType KMS needs a kmsKeyId }
needed: [streamModeDetails.streamMode]
local: [enforceConsumerDeletion]
notLateInit: [shardCount, encryptionType, warmThroughputMibPs]
zeroIsUnset: [shardCount, warmThroughputMibPs]
protects: [encryptionType, kmsKeyId]
drastic: [kmsKeyId]
enum: [streamModeDetails.streamMode]
unset:
  clear: [encryptionType, kmsKeyId, retentionPeriod, shardLevelMetrics]
  aws: [shardCount, streamModeDetails, maxRecordSizeInKib, warmThroughputMibPs]
fields:
  id arn: { text: "{raw.StreamARN}" }
  encryptionType: { otherwise: NONE, choices: [NONE, KMS] }
  kmsKeyId: { member: KeyId, normal: normal_kms_key, leftoverIf: want.encryptionType = NONE }
  retentionPeriod: { member: RetentionPeriodHours, cleared: 24 }
  shardCount: { from: OpenShardCount, sendUpdate: TargetShardCount,
      leftoverIf: want.streamModeDetails.streamMode = ON_DEMAND,
      where: not raw.StreamModeDetails.StreamMode = ON_DEMAND }
  shardLevelMetrics: { from: EnhancedMonitoring.ShardLevelMetrics }
  warmThroughputMibPs: { member: WarmThroughputMiBps, from: WarmThroughput.TargetMiBps }
