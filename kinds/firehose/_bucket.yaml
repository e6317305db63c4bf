like: [buffered, logging]
needed: [bucketArn, roleArn]
enum: [compressionFormat]
drastic: [kmsKeyArn]
unset: { clear: [prefix, errorOutputPrefix, compressionFormat, kmsKeyArn] }
fields:
  compressionFormat: { otherwise: UNCOMPRESSED }
  kmsKeyArn: { send: EncryptionConfiguration, from: EncryptionConfiguration.KMSEncryptionConfig.AWSKMSKeyARN,
      write: write_key }
