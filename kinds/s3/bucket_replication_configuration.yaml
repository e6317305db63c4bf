kind: BucketReplicationConfiguration
about: The rules by which a bucket's objects are copied to others. They take the place of any that it has.
like: bucket_setting
create: { call: PutBucketReplication, with: { x-amz-bucket-object-lock-token: "{want.tokenSecretRef?}" },
    shape: replication_shape_put }
read: { call: GetBucketReplication, gone: [ReplicationConfigurationNotFoundError, NoSuchBucket], list: null }
delete: { call: DeleteBucketReplication, gone: [ReplicationConfigurationNotFoundError, NoSuchBucket], idempotent: true }
update: { rewrite: { fields: [role, rule, tokenSecretRef] } }
checks:
  - { if: has want.rule and not want.rule,
      refuse: "rule is empty, which S3 refuses: to have no rules, delete this object" }
connection: { attribute.token: "{have.tokenSecretRef?}" }
rights: ["iam:PassRole@s3.amazonaws.com"]
needed: [role, rule.destination, rule.destination.bucket, rule.destination.accessControlTranslation.owner,
  rule.destination.encryptionConfiguration.replicaKmsKeyId, rule.destination.metrics.eventThreshold.minutes,
  rule.destination.replicationTime.time, rule.destination.replicationTime.time.minutes, rule.filter.tag.key,
  &statuses [rule.status, rule.deleteMarkerReplication.status, rule.existingObjectReplication.status,
    rule.destination.metrics.status, rule.destination.replicationTime.status,
    rule.sourceSelectionCriteria.replicaModifications.status,
    rule.sourceSelectionCriteria.sseKmsEncryptedObjects.status]]
enum: [*statuses, rule.destination.storageClass]
anyRegion: [rule.destination.bucket, rule.destination.encryptionConfiguration.replicaKmsKeyId]
mayBeEmpty: [rule.filter]
omitZero: [rule.priority]
oneOf: { schema: [rule.prefix, rule.filter], condition: [rule.filter.prefix, rule.filter.tag, rule.filter.and] }
unset: { clear: [rule], aws: [rule.id] }
fields:
  rule.filter.and.tags: { member: Tag, write: write_pairs }
  rule.destination.encryptionConfiguration.replicaKmsKeyId: { refValue: status.atProvider.arn, normal: normal_kms_key }
