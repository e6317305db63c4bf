kind: ResourceDataSync
about: Copies a region's inventory to an S3 bucket. Its name in AWS is the external name.
identity: { by: name, at: SyncName, serial: SyncCreatedTime }
this: { SyncName: "{id}" }
create: { call: CreateResourceDataSync, with: { S3Destination.SyncFormat: JsonSerDe } }
read: { call: ListResourceDataSync, match: SyncName }
delete: { call: DeleteResourceDataSync, gone: ResourceDataSyncNotFoundException }
onDelete: noData
rights: [iam:CreateServiceLinkedRole@ssm.amazonaws.com]
needed: [s3Destination.bucketName, s3Destination.region]
immutable: [s3Destination]
omitZero: [s3Destination.prefix, s3Destination.kmsKeyArn,
    s3Destination.destinationDataSharing.destinationDataSharingType]
enum: [s3Destination.syncFormat]
unset: { clear: [s3Destination.prefix, s3Destination.kmsKeyArn, s3Destination.syncFormat,
    s3Destination.destinationDataSharing] }
fields:
  s3Destination.kmsKeyArn: { member: AWSKMSKeyARN }
  s3Destination.syncFormat: { otherwise: JsonSerDe }
  s3Destination.region: { anyRegion: true }
  s3Destination.bucketName: { anyRegion: true }
