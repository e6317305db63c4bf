streamModeDetails: How the stream's capacity is set.
streamModeDetails.streamMode: PROVISIONED has a fixed number of shards, and ON_DEMAND follows the traffic.
shardCount: The shards of a provisioned stream. One change can at most double or halve them.
warmThroughputMibPs: The MiB per second that an on-demand stream is kept ready for.
retentionPeriod: The hours for which records are kept, from 24 to 8760. Lowering it loses the older records.
maxRecordSizeInKib: The size of the largest record, from 1024 to 10240.
encryptionType: KMS encrypts new records with kmsKeyId.
kmsKeyId: The key's id, ARN or alias. Kinesis's own is alias/aws/kinesis.
shardLevelMetrics: The metrics that CloudWatch gets for each shard, or ALL.
enforceConsumerDeletion: Deletes the stream even if it has consumers, and them with it.
id: The stream's ARN.
arn: The same.
