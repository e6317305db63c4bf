s3Destination: Where the data go.
s3Destination.bucketName: The bucket, whose policy must let Systems Manager write.
s3Destination.region: The bucket's region.
s3Destination.prefix: What the objects' keys start with.
s3Destination.kmsKeyArn: The KMS key that encrypts them.
s3Destination.syncFormat: How they are written.
s3Destination.destinationDataSharing: For a bucket that an organization's accounts share.
s3Destination.destinationDataSharing.destinationDataSharingType: Organization.
