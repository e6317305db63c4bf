# An object in a bucket. Each write is conditional, so that it cannot hit what somebody else has put there since the
# last read. None is listed for an import, since a bucket may hold billions.
is: [part, checkFirst]
identity: { by: key, family: object, derive: object_id, parse: object_parse_id, canonical: object_place,
    serial: tagged.Mark }
key: [bucket, key]
keyFields: { needed: true, immutable: true, send: null }
this:
  Key: "{key.key+}"
  Cache-Control: "{want.cacheControl?}"
  Content-Disposition: "{want.contentDisposition?}"
  Content-Encoding: "{want.contentEncoding?}"
  Content-Language: "{want.contentLanguage?}"
  Content-Type: "{want.contentType?}"
  x-amz-storage-class: "{want.storageClass?}"
  x-amz-website-redirect-location: "{want.websiteRedirect?}"
  x-amz-object-lock-mode: "{want.objectLockMode?}"
  x-amz-object-lock-retain-until-date: "{want.objectLockRetainUntilDate?}"
create: { with: { If-None-Match: "*" }, takesAll: true }
# HeadObject's errors have no code, so its 404 could be any proxy's. A delete marker allows no tags.
read: { call: GetObjectTagging, gone: [NoSuchKey, NoSuchBucket, MethodNotAllowed], list: null }
reads:
  head: { call: HeadObject, replyHeaders: true, when: object_lacks_checksum }
  summed: { as: head, call: HeadObject, replyHeaders: true, with: { x-amz-checksum-mode: ENABLED },
      when: object_has_checksum }
  # The tags tell whose it is, so they must be no older than the ETag and the version that a write names. replyHeaders
  # keeps the first read's answer from serving for this one.
  tagged: { call: GetObjectTagging, if: raw.head, replyHeaders: true, list: null, pick: object_with_mark }
# One version goes at a time, and the one beneath it only if that is the object's too.
delete: { call: DeleteObject, with: { versionId: "{have.versionId?}" }, gone: [NoSuchKey, NoSuchBucket],
    shape: object_shape_delete }
beforeDelete:
  - { if: want.forceDestroy and have.objectLockLegalHoldStatus = ON, call: PutObjectLegalHold,
      with: { Status: "OFF", versionId: "{have.versionId}" }, idempotent: true }
onDelete: { destroys: "The object is deleted, with those of its versions that are its own" }
tags: { from: tagged.TagSet.Tag, create: object_tags_create, change: object_tags_change }
beforeCreate: object_check_room
update:
  rewrite: { together: true, plan: object_rewrite }
  access: { call: PutObjectAcl, together: true, bodyOptional: true, shape: object_shape_acl, fields: [acl] }
  hold: { call: PutObjectLegalHold, bare: true, fields: [objectLockLegalHoldStatus],
      with: { Status: "{want.objectLockLegalHoldStatus}", versionId: "{have.versionId?}" } }
  retention: { call: PutObjectRetention, bare: true, with: { versionId: "{have.versionId?}" },
      shape: object_shape_retention, fields: [objectLockMode, objectLockRetainUntilDate] }
calls:
  PutObjectTagging: { idempotent: true }
  copyInPlace: { call: CopyObject, version: If-Match, raced: [PreconditionFailed, ConditionalRequestConflict],
      with: { If-Match: "{raw.head.Headers.etag}", x-amz-metadata-directive: REPLACE }, shape: object_shape_in_place }
prepare: object_prepare
rights: [ListBucket, GetObjectRetention, GetObjectLegalHold, DeleteObjectVersion, BypassGovernanceRetention]
local: [forceDestroy, overrideProvider]
unreadable: [acl, checksumAlgorithm]
mayBeEmpty: [overrideProvider.defaultTags]
# What a bucket's defaults and life cycle decide is not the spec's to hold fast.
volatile: &inherited [storageClass, serverSideEncryption, kmsKeyId, bucketKeyEnabled, etag, objectLockMode,
  objectLockRetainUntilDate, objectLockLegalHoldStatus]
notLateInit: [*inherited, &headers [cacheControl, contentDisposition, contentEncoding, contentLanguage, websiteRedirect,
  metadata], contentType, expires]
unset:
  clear: [*headers, acl, checksumAlgorithm, objectLockMode, objectLockRetainUntilDate, objectLockLegalHoldStatus]
  aws: [contentType, storageClass, serverSideEncryption, kmsKeyId, bucketKeyEnabled, etag]
fields:
  bucket: { text: "{key.bucket}" }
  key: { text: "{key.key}" }
  arn: { text: "arn:{partition}:s3:::{key.bucket}/{key.key}" }
  acl: { send: null, cleared: private, choices: [private, public-read, public-read-write, authenticated-read,
      aws-exec-read, bucket-owner-read, bucket-owner-full-control] }
  cacheControl: { from: head.Headers.cache-control }
  contentDisposition: { from: head.Headers.content-disposition }
  contentEncoding: { from: head.Headers.content-encoding }
  contentLanguage: { from: head.Headers.content-language }
  contentType: { from: head.Headers.content-type }
  websiteRedirect: { from: head.Headers.x-amz-website-redirect-location }
  storageClass: { from: head.Headers.x-amz-storage-class, otherwise: STANDARD }
  metadata: { send: null, from: head.Headers, read: read_metadata }
  etag: { send: null, from: head.Headers.etag, read: read_unquoted }
  versionId: { from: head.Headers.x-amz-version-id }
  serverSideEncryption: { send: null, from: head.Headers.x-amz-server-side-encryption }
  kmsKeyId: { send: null, from: head.Headers.x-amz-server-side-encryption-aws-kms-key-id, same: same_kms_key }
  bucketKeyEnabled: { send: null, from: head.Headers.x-amz-server-side-encryption-bucket-key-enabled }
  objectLockLegalHoldStatus: { send: null, from: head.Headers.x-amz-object-lock-legal-hold, otherwise: "OFF",
      choices: ["ON", "OFF"] }
  objectLockMode: { from: head.Headers.x-amz-object-lock-mode }
  objectLockRetainUntilDate: { from: head.Headers.x-amz-object-lock-retain-until-date, read: read_date,
      normal: normal_time, format: check_time }
  checksumAlgorithm: { send: null }
  checksumCrc32: { from: head.Headers.x-amz-checksum-crc32 }
  checksumCrc32C: { from: head.Headers.x-amz-checksum-crc32c }
  checksumCrc64Nvme: { from: head.Headers.x-amz-checksum-crc64nvme }
  checksumSha1: { from: head.Headers.x-amz-checksum-sha1 }
  checksumSha256: { from: head.Headers.x-amz-checksum-sha256 }
