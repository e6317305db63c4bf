kind: DirectoryBucket
about: A bucket in one zone, for S3 Express. The external name is its name, NAME--ZONE--x-s3.
identity: { by: name, at: Name }
this: { resourceArn: "arn:{partition}:s3express:{region}:{account}:bucket/{id}" }
create: { call: CreateBucket, shape: directory_shape_create }
read: { call: ListDirectoryBuckets, list: Buckets.Bucket, match: Name }
reads:
  contents: { call: ListObjectsV2, with: { encoding-type: url }, gone: NoSuchBucket, paged: false, when: is_emptying }
delete: { call: DeleteBucket, gone: NoSuchBucket }
tags:
  read: { call: s3control:ListTagsForResource }
  put: { call: s3control:TagResource }
  drop: { call: s3control:UntagResource }
calls:
  DeleteObject: { with: { Key: "{each.Key+}" }, gone: NoSuchBucket, idempotent: true }
  DeleteObjects: { with: { Quiet: "true" }, gone: NoSuchBucket, idempotent: true }
beforeDelete: empty
onDelete: { if: want.forceDestroy, destroys: "With forceDestroy, every object in it is deleted" }
# The last seven are for the kinds that set a bucket's policy, life cycle and encryption.
rights: [s3express:CreateBucket, s3express:DeleteBucket, s3express:ListAllMyDirectoryBuckets, s3express:CreateSession,
  s3express:ListTagsForResource, s3express:TagResource, s3express:UntagResource, s3express:GetBucketPolicy,
  s3express:PutBucketPolicy, s3express:DeleteBucketPolicy, s3express:GetLifecycleConfiguration,
  s3express:PutLifecycleConfiguration, s3express:GetEncryptionConfiguration, s3express:PutEncryptionConfiguration]
needed: [location, location.name]
immutable: [location, dataRedundancy, type]
listOfOne: [location]
enum: [location.type, dataRedundancy, type]
local: [forceDestroy]
unset: { aws: [location.type, dataRedundancy, type] }
fields:
  arn: { text: "arn:{partition}:s3express:{region}:{account}:bucket/{id}" }
  location: { read: read_location, from: "" }
  dataRedundancy: { member: Bucket.DataRedundancy, read: read_redundancy, from: "" }
  type: { member: Bucket.Type, text: Directory }
