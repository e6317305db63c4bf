apiVersion: s3.aws.upbound.io/v1beta1
kind: ObjectCopy
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    bucket: assets
    key: copy of.txt
    source: assets/read me+.txt
    kmsKeyIdSecretRef: { namespace: default, name: copy, key: key }
---
apiVersion: v1
kind: Secret
metadata: { namespace: default, name: copy }
stringData: { key: "arn:aws:kms:us-east-1:123456789012:key/1234abcd", source: throwaway-key, context: e30= }
---
needs:
  assets: s3/bucket
  locked: { example: s3/bucket, with: { objectLockEnabled: true } }
  reset: { call: "s3:DeleteBucketOwnershipControls", with: { Bucket: "${assets.id}" } }
  original: { call: "s3:PutObject",
    with: { Bucket: "${assets.id}", Key: read me+.txt, Body: Hello, Tagging: trimtab-uid=another } }
changes:
  - { cacheControl: no-cache, contentDisposition: inline, contentEncoding: identity, contentLanguage: en,
      contentType: text/plain, websiteRedirect: /other.html, metadata: { team: web }, expires: "2099-01-01T00:00:00Z" }
  - { storageClass: STANDARD_IA, serverSideEncryption: "aws:kms:dsse", checksumAlgorithm: SHA256, acl: bucket-owner-read }
  - { serverSideEncryption: "aws:kms", bucketKeyEnabled: true }
  - { metadataDirective: REPLACE, copyIfMatch: "${original.ETag}", copyIfNoneMatch: other,
      copyIfModifiedSince: "2001-01-01T00:00:00Z", copyIfUnmodifiedSince: "2099-01-01T00:00:00Z" }
  - { sourceCustomerAlgorithm: AES256, sourceCustomerKeyMd5: c3VtCg==,
      sourceCustomerKeySecretRef: { namespace: default, name: copy, key: source },
      kmsEncryptionContextSecretRef: { namespace: default, name: copy, key: context } }
drifts:
  - metadata: { team: other }
immutable: { key: other.txt }
samples:
  - values:
      grant:
        - { type: Group, uri: "http://acs.amazonaws.com/groups/s3/LogDelivery", permissions: [READ, READ_ACP] }
        - { type: CanonicalUser, id: ffffffffffffffff, permissions: [READ] }
        - { type: AmazonCustomerByEmail, email: nobody@example.com, permissions: [WRITE_ACP] }
  - made: { bucket: locked, forceDestroy: true }
    values: { objectLockLegalHoldStatus: "ON", objectLockMode: GOVERNANCE, objectLockRetainUntilDate: "2099-01-01T00:00:00Z" }
importFields: [bucket]
listed: false
