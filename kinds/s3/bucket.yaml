kind: Bucket
about: A bucket, named by the external name. Its policy and other configuration are shown, and never changed.
identity: { by: name }
this: { resourceArn: "{have.arn}" }
create:
  call: CreateBucket
  with: { x-amz-bucket-object-lock-enabled: "{want.objectLockEnabled?}",
      x-amz-bucket-namespace: "{want.bucketNamespace?}" }
  bodyOptional: true
  shape: bucket_shape_create
# HeadBucket's errors have no code, so its 404 could be any proxy's. Every bucket has an ACL.
read: { call: GetBucketAcl, gone: NoSuchBucket }
reads:
  tagging: { call: GetBucketTagging, gone: [NoSuchTagSet, NoSuchTagSetError] }
  lock: { call: GetObjectLockConfiguration, dispensable: true, gone: [ObjectLockConfigurationNotFoundError,
      &unoffered [NotImplemented, MethodNotAllowed, UnsupportedArgument, UnsupportedOperation]] }
  contents: { call: ListObjectVersions, with: { encoding-type: url }, gone: NoSuchBucket, paged: false,
      when: is_emptying }
  # What is only shown is left out where it is not offered, or may not be read.
  abac: &shown { call: GetBucketAbac, gone: &unshown [*unoffered, AccessDenied], when: is_shown, dispensable: true }
  policy: { <<: *shown, call: GetBucketPolicy, gone: [NoSuchBucketPolicy, *unshown] }
  accelerate: { <<: *shown, call: GetBucketAccelerateConfiguration }
  cors: { <<: *shown, call: GetBucketCors, gone: [NoSuchCORSConfiguration, *unshown] }
  encryption: { <<: *shown, call: GetBucketEncryption,
      gone: [ServerSideEncryptionConfigurationNotFoundError, *unshown] }
  lifecycle: { <<: *shown, call: GetBucketLifecycleConfiguration, gone: [NoSuchLifecycleConfiguration, *unshown] }
  logging: { <<: *shown, call: GetBucketLogging }
  replication: { <<: *shown, call: GetBucketReplication, gone: [ReplicationConfigurationNotFoundError, *unshown] }
  requestPayment: { <<: *shown, call: GetBucketRequestPayment }
  versioning: { <<: *shown, call: GetBucketVersioning }
  website: { <<: *shown, call: GetBucketWebsite, gone: [NoSuchWebsiteConfiguration, *unshown] }
import: { call: ListBuckets, with: { bucket-region: "{region}" }, list: Buckets.Bucket, at: Name }
delete: { call: DeleteBucket, gone: NoSuchBucket }
tags: { change: bucket_tags_change, createParam: null }
calls:
  DeleteObject: { with: { Key: "{each.Key+}", versionId: "{each.VersionId?}" }, gone: NoSuchBucket, idempotent: true }
  TagResource: { call: s3control:TagResource, idempotent: true, region: "{region}" }
  UntagResource: { call: s3control:UntagResource, idempotent: true, region: "{region}" }
  DeleteBucketTagging: { idempotent: true }
  PutBucketTagging: { idempotent: true }
  DeleteObjects: { with: { Quiet: "true" }, gone: NoSuchBucket, idempotent: true }
beforeDelete: empty
onDelete: { if: want.forceDestroy, destroys: "With forceDestroy, every object and version in it is deleted" }
connection: { id: "{id}", arn: "{have.arn}", region: "{region}" }
rights: [PutBucketObjectLockConfiguration, PutBucketVersioning]
immutable: [objectLockEnabled, bucketNamespace]
notLateInit: [bucketNamespace]
local: [forceDestroy]
unset: { aws: [objectLockEnabled, bucketNamespace] }
fields:
  objectLockEnabled versioning.mfaDelete: { read: read_enabled }
  bucketNamespace: { read: read_namespace, choices: [global, account-regional] }
  arn: { text: "arn:{partition}:s3:::{id}" }
  bucketRegion: { text: "{region}" }
  bucketDomainName: { read: read_domain }
  bucketRegionalDomainName: { read: read_regional_domain }
  hostedZoneId: { read: read_hosted_zone }
  websiteDomain: { read: read_website_domain, from: website }
  websiteEndpoint: { read: read_website_endpoint, from: website }
  policy: { from: policy.Body }
  accelerationStatus: { from: accelerate.Status }
  requestPayer: { from: requestPayment.Payer }
  acl: { from: null }
  grant: { read: read_grants }
  lifecycleRule: { from: lifecycle.Rule }
  lifecycleRule.enabled versioning.enabled: { read: read_enabled, from: Status }
  lifecycleRule.prefix: { read: read_rule_prefix, from: "" }
  lifecycleRule.tags: { read: read_filter_tags, from: Filter }
  lifecycleRule.abortIncompleteMultipartUploadDays: { from: AbortIncompleteMultipartUpload.DaysAfterInitiation }
  lifecycleRule.noncurrentVersionExpiration.days: { from: NoncurrentDays }
  lifecycleRule.noncurrentVersionTransition.days: { from: NoncurrentDays }
  logging: { from: logging.LoggingEnabled }
  objectLockConfiguration: { from: lock }
  replicationConfiguration: { from: replication }
  replicationConfiguration.rules.deleteMarkerReplicationStatus: { from: DeleteMarkerReplication.Status }
  replicationConfiguration.rules.destination.accountId: { from: Account }
  replicationConfiguration.rules.destination.replicaKmsKeyId: { from: EncryptionConfiguration.ReplicaKmsKeyID }
  replicationConfiguration.rules.destination.metrics.minutes: { from: EventThreshold.Minutes }
  replicationConfiguration.rules.destination.replicationTime.minutes: { from: Time.Minutes }
  replicationConfiguration.rules.filter.prefix: { read: bucket_status_read_prefix, from: "" }
  replicationConfiguration.rules.filter.tags: { read: read_filter_tags, from: "" }
  replicationConfiguration.rules.sourceSelectionCriteria.sseKmsEncryptedObjects.enabled: { read: read_enabled,
      from: Status }
  serverSideEncryptionConfiguration: { from: encryption }
  versioning: { from: versioning }
  website: { from: website }
  website.indexDocument: { from: IndexDocument.Suffix }
  website.errorDocument: { from: ErrorDocument.Key }
  website.redirectAllRequestsTo: { read: read_redirect }
  website.routingRules: { read: read_routing_rules, from: RoutingRules }
