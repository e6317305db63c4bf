kind: ObjectCopy
about: An object that is made by copying another. It does not follow its source. The external name is its key.
like: stored
identity: { derive: copy_id, parse: copy_parse_id }
this: { x-amz-request-payer: "{want.requestPayer?}" }
create: &copy
  call: CopyObject
  with: &source
    x-amz-copy-source-if-match: "{want.copyIfMatch?}"
    x-amz-copy-source-if-none-match: "{want.copyIfNoneMatch?}"
    x-amz-copy-source-server-side-encryption-customer-algorithm: "{want.sourceCustomerAlgorithm?}"
    x-amz-copy-source-server-side-encryption-customer-key: "{want.sourceCustomerKeySecretRef?}"
    x-amz-copy-source-server-side-encryption-customer-key-MD5: "{want.sourceCustomerKeyMd5?}"
    x-amz-source-expected-bucket-owner: "{want.expectedSourceBucketOwner?}"
    x-amz-metadata-directive: "{want.metadataDirective?}"
    # The source's tags may name another owner.
    x-amz-tagging-directive: REPLACE
  replyHeaders: true
  keep: { sourceVersion: "{reply.Headers.x-amz-copy-source-version-id?}" }
  shape: copy_shape_copy
update:
  rewrite: { fields: [cacheControl, contentDisposition, contentEncoding, contentLanguage, contentType, expires, metadata,
      websiteRedirect, storageClass, serverSideEncryption, kmsKeyIdSecretRef, kmsEncryptionContextSecretRef,
      bucketKeyEnabled, checksumAlgorithm] }
  access: { fields: [acl, grant] }
  again: { together: true, plan: copy_again, fields: [source, sourceCustomerKeySecretRef,
      &steering [copyIfMatch, copyIfNoneMatch, copyIfModifiedSince, copyIfUnmodifiedSince, metadataDirective,
        sourceCustomerAlgorithm, sourceCustomerKeyMd5]] }
calls:
  copyAgain: { <<: *copy, with: { <<: *source, If-Match: "{raw.head.Headers.etag}" }, version: If-Match }
connection: { attribute.kms_key_id: "{have.kmsKeyIdSecretRef?}",
    attribute.kms_encryption_context: "{have.kmsEncryptionContextSecretRef?}",
    attribute.source_customer_key: "{have.sourceCustomerKeySecretRef?}" }
needed: [grant.type, grant.permissions]
immutable: [source]
unreadable: [source, grant, *steering]
local: [expectedBucketOwner, expectedSourceBucketOwner, requestPayer, taggingDirective]
unordered: [grant]
oneOf: { access: [acl, grant] }
unset:
  clear: [grant, expires]
  aws: [*steering, grant.id, grant.uri, grant.email,
    cacheControl, contentDisposition, contentEncoding, contentLanguage, websiteRedirect, metadata,
    objectLockMode, objectLockRetainUntilDate, objectLockLegalHoldStatus]
refused:
  customerAlgorithm: &unread Encryption of the copy with your own key, without which S3 does not let it be observed.
  customerKeyMd5: *unread
  customerKeySecretRef: *unread
fields:
  source grant kmsKeyIdSecretRef kmsEncryptionContextSecretRef: { send: null }
  copyIfModifiedSince copyIfUnmodifiedSince: { send: null, format: check_time }
  metadataDirective taggingDirective: { choices: [COPY, REPLACE] }
  grant.type: { choices: [CanonicalUser, Group, AmazonCustomerByEmail] }
  grant.permissions: { choices: [FULL_CONTROL, READ, READ_ACP, WRITE_ACP] }
  expires: { send: null, from: head.Headers.expires, read: read_http_date, normal: normal_time, format: check_time }
  lastModified: { from: head.Headers.last-modified, read: read_http_date }
  expiration: { from: head.Headers.x-amz-expiration }
  requestCharged: { from: head.Headers.x-amz-request-charged, read: read_present }
  sourceVersionId: { text: "{progress.sourceVersion}" }
