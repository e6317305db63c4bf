apiVersion: kinesis.aws.upbound.io/v1beta2
kind: Stream
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    shardCount: 1
    retentionPeriod: 48
---
changes:
  - { shardCount: 2, retentionPeriod: 72, shardLevelMetrics: [IncomingBytes, OutgoingBytes] }
  - { encryptionType: KMS, kmsKeyId: "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-4000-8000-000000000001" }
  - { kmsKeyId: "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-4000-8000-000000000002",
      maxRecordSizeInKib: 2048 }
  - { retentionPeriod: 36, shardLevelMetrics: [IncomingBytes, IncomingRecords] }
  - { streamModeDetails: { streamMode: ON_DEMAND }, shardCount: null, warmThroughputMibPs: 10 }
drifts:
  - retentionPeriod: 24
samples:
  - values: { encryptionType: KMS,
      kmsKeyId: "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-4000-8000-000000000001" }
    together: true
