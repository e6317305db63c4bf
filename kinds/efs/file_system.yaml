kind: FileSystem
about: An elastic NFS file system. Deleting it destroys its files. The external name is its id.
like: life_cycle
identity: { by: aws, prefix: fs-, at: FileSystemId }
this: { FileSystemId: "{id}", ResourceId: "{id}" }
gone: FileSystemNotFound
# The creation token is a name: no two file systems have it at once, and a repeat is refused.
create: { call: CreateFileSystem, id: "{reply.FileSystemId}", token: null, taken: FileSystemAlreadyExists }
read: { call: DescribeFileSystems, with: { FileSystemId: null }, match: FileSystemId }
reads: { lifecycle: { call: DescribeLifecycleConfiguration, if: not raw.LifeCycleState = creating|deleting,
    dispensable: true } }
findByKey: { call: DescribeFileSystems, value: "{key.creationToken}", match: CreationToken }
findByTag: { call: DescribeFileSystems, at: FileSystemId, tags: Tags }
delete: DeleteFileSystem
onDelete: { destroys: All its files are deleted }
tags: { put: TagResource, drop: UntagResource }
# Archiving needs elastic throughput, so that changes first.
update:
  UpdateFileSystem: { together: true, fields: [throughputMode, provisionedThroughputInMibps] }
  PutLifecycleConfiguration: [lifecyclePolicy]
  UpdateFileSystemProtection: [protection]
# The spec of an imported replica has that value, which no call may set.
checks: [{ if: want.protection.replicationOverwrite = REPLICATING, drop: protection }]
connection: { id: "{id}" }
rights: [kms:DescribeKey, kms:CreateGrant, kms:GenerateDataKeyWithoutPlaintext,
  iam:CreateServiceLinkedRole@backup.amazonaws.com]
key: [creationToken]
immutable: [creationToken, availabilityZoneName, encrypted, kmsKeyId, performanceMode]
afterCreate: [protection]
notLateInit: [protection]
unordered: [lifecyclePolicy]
enum: [performanceMode, throughputMode, lifecyclePolicy.transitionToIa, lifecyclePolicy.transitionToArchive,
  lifecyclePolicy.transitionToPrimaryStorageClass]
unset:
  clear: [throughputMode, provisionedThroughputInMibps, lifecyclePolicy]
  aws: [creationToken, availabilityZoneName, encrypted, kmsKeyId, performanceMode, protection]
fields:
  arn: { from: FileSystemArn }
  creationToken: { initial: "trimtab-{uid}" }
  kmsKeyId: { same: same_kms_key }
  throughputMode: { cleared: bursting }
  provisionedThroughputInMibps:
    ignoredIf: want.throughputMode = bursting|elastic or not want.throughputMode|raw.ThroughputMode = provisioned
  lifecyclePolicy: { member: LifecyclePolicies }
  # A replica's protection is the replication's to set.
  protection: { send: "", from: FileSystemProtection,
      ignoredIf: raw.FileSystemProtection.ReplicationOverwriteProtection = REPLICATING }
  protection.replicationOverwrite: { member: ReplicationOverwriteProtection, enum: true }
