bucketArn: The bucket.
roleArn: The role with which Firehose writes there.
prefix: What the objects' keys start with.
errorOutputPrefix: The same for records that have failed.
compressionFormat: How the objects are compressed.
kmsKeyArn: The key that encrypts them.
