kind: ReplicationConfiguration
about: Keeps a read-only replica of a file system. The external name is the source's id. Deleting it leaves the replica, writable.
identity: { by: key, form: "{sourceFileSystemId}", serial: CreationTime }
this: { SourceFileSystemId: "{key.sourceFileSystemId}" }
gone: &gone [ReplicationNotFound, FileSystemNotFound]
create: CreateReplicationConfiguration
# A replica's region lists the configuration too.
read: { call: DescribeReplicationConfigurations, match: SourceFileSystemId,
    where: "item.SourceFileSystemRegion = {region}" }
reads:
  # Only the replica itself tells its zone and its key.
  replica: { call: DescribeFileSystems, with: { FileSystemId: "{raw.Destinations.0.FileSystemId}" },
      region: &there "{raw.Destinations.0.Region}", list: FileSystems, gone: FileSystemNotFound, dispensable: true }
  there: { call: DescribeReplicationConfigurations, with: { FileSystemId: "{id}" }, region: *there, list: Replications,
      if: "deleting and not raw.Destinations.Region = {region}", dispensable: true }
states: { at: Destinations.0.Status, busy: [ENABLING, PAUSING], unready: ENABLING, failed: [ERROR, PAUSED],
    deleting: DELETING, reason: Destinations.0.StatusMessage }
import: { at: "", except: { foreign: "not item.SourceFileSystemRegion = {region}" }, name: "{item.SourceFileSystemId}" }
# As upstream, it ends in the replica's region first.
beforeDelete:
  - { if: raw.there.Destinations.Status = DELETING, wait: true }
  - { if: raw.there, call: DeleteReplicationConfiguration, region: *there, gone: *gone }
delete: DeleteReplicationConfiguration
onDelete: noData
rights: [CreateFileSystem, kms:DescribeKey, kms:CreateGrant, iam:CreateServiceLinkedRole@elasticfilesystem.amazonaws.com]
needed: [sourceFileSystemId]
immutable: [sourceFileSystemId, destination]
unset:
  aws: [destination.region, destination.availabilityZoneName, destination.fileSystemId, destination.kmsKeyId]
fields:
  destination: { send: Destinations.0, from: "" }
  destination.region: { from: Destinations.Region }
  destination.fileSystemId: { from: Destinations.FileSystemId, normal: normal_id }
  destination.status: { from: Destinations.Status }
  destination.availabilityZoneName: { from: replica.AvailabilityZoneName }
  destination.kmsKeyId: { from: replica.KmsKeyId, same: same_replica_key }
