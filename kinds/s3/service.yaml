bucket: "{key.bucket|id}"
this: { x-amz-expected-bucket-owner: "{want.expectedBucketOwner|checkedAccount?}" }
iamNames:
  DeleteBucketTagging: PutBucketTagging
  DeleteObjects: [DeleteObject, DeleteObjectVersion]
  GetBucketAccelerateConfiguration: GetAccelerateConfiguration
  GetBucketCors: GetBucketCORS
  GetBucketEncryption: GetEncryptionConfiguration
  GetBucketLifecycleConfiguration: GetLifecycleConfiguration
  GetBucketReplication: GetReplicationConfiguration
  GetObjectLockConfiguration: GetBucketObjectLockConfiguration
  ListObjectVersions: ListBucketVersions
  PutBucketAccelerateConfiguration: PutAccelerateConfiguration
  PutBucketEncryption: PutEncryptionConfiguration
  DeleteBucketEncryption: PutEncryptionConfiguration
  PutBucketLifecycleConfiguration: PutLifecycleConfiguration
  DeleteBucketLifecycle: PutLifecycleConfiguration
  DeleteBucketOwnershipControls: PutBucketOwnershipControls
  GetPublicAccessBlock: GetBucketPublicAccessBlock
  PutPublicAccessBlock: PutBucketPublicAccessBlock
  DeletePublicAccessBlock: PutBucketPublicAccessBlock
  ListBuckets: ListAllMyBuckets
  DeleteBucketCors: PutBucketCORS
  PutBucketCors: PutBucketCORS
  PutBucketReplication: PutReplicationConfiguration
  DeleteBucketReplication: PutReplicationConfiguration
  PutObjectLockConfiguration: PutBucketObjectLockConfiguration
  GetBucketNotificationConfiguration: GetBucketNotification
  PutBucketNotificationConfiguration: PutBucketNotification
  GetBucketAnalyticsConfiguration: GetAnalyticsConfiguration
  ListBucketAnalyticsConfigurations: GetAnalyticsConfiguration
  PutBucketAnalyticsConfiguration: PutAnalyticsConfiguration
  DeleteBucketAnalyticsConfiguration: PutAnalyticsConfiguration
  GetBucketIntelligentTieringConfiguration: GetIntelligentTieringConfiguration
  ListBucketIntelligentTieringConfigurations: GetIntelligentTieringConfiguration
  PutBucketIntelligentTieringConfiguration: PutIntelligentTieringConfiguration
  DeleteBucketIntelligentTieringConfiguration: PutIntelligentTieringConfiguration
  GetBucketInventoryConfiguration: GetInventoryConfiguration
  ListBucketInventoryConfigurations: GetInventoryConfiguration
  PutBucketInventoryConfiguration: PutInventoryConfiguration
  DeleteBucketInventoryConfiguration: PutInventoryConfiguration
  GetBucketMetricsConfiguration: GetMetricsConfiguration
  ListBucketMetricsConfigurations: GetMetricsConfiguration
  PutBucketMetricsConfiguration: PutMetricsConfiguration
  DeleteBucketMetricsConfiguration: PutMetricsConfiguration
  HeadObject: GetObject
  CopyObject: [GetObject, PutObject]
  ListObjectsV2: []
  ListDirectoryBuckets: []
errors: [MethodNotAllowed, NoSuchBucketPolicy, NoSuchCORSConfiguration, NoSuchLifecycleConfiguration,
  NoSuchPublicAccessBlockConfiguration, NoSuchTagSet, NoSuchTagSetError, NoSuchWebsiteConfiguration, NotImplemented,
  ObjectLockConfigurationNotFoundError, OwnershipControlsNotFoundError, ReplicationConfigurationNotFoundError,
  ServerSideEncryptionConfigurationNotFoundError, UnsupportedArgument, UnsupportedOperation,
  NoSuchConfiguration, PreconditionFailed, ConditionalRequestConflict]
transient:
  - NoSuchBucket
  - MalformedPolicy: Invalid principal in policy
  - InvalidRequest: Versioning must be 'Enabled'
  - InvalidArgument: Unable to validate the following destination
  - InvalidBucketState: Versioning must be 'Enabled'
  - OperationAborted
