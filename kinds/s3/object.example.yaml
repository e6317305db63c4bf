apiVersion: s3.aws.upbound.io/v1beta2
kind: Object
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    bucketRef: { name: assets }
    key: docs/read me+.txt
    content: Hello
---
needs:
  assets: s3/bucket
  locked: { example: s3/bucket, with: { objectLockEnabled: true } }
  reset: { call: "s3:DeleteBucketOwnershipControls", with: { Bucket: "${assets.id}" } }
changes:
  - { content: Goodbye, contentType: text/plain, storageClass: STANDARD_IA, sourceHash: second }
  - { content: null, contentBase64: AAEC/w==, acl: bucket-owner-read, checksumAlgorithm: SHA256 }
  - { serverSideEncryption: "aws:kms", kmsKeyId: "arn:aws:kms:us-east-1:123456789012:key/1234abcd", bucketKeyEnabled: true }
  - { cacheControl: no-cache, contentDisposition: inline, contentEncoding: identity, contentLanguage: en,
      websiteRedirect: /other.html, metadata: { team.name: web } }
drifts:
  - metadata: { team.name: other }
immutable: { key: other.txt }
samples:
  - beside: { content: null }
    values: { contentBase64: AAEC/w== }
  - values: { content: Sample }
  - made: { bucket: locked }
    values: { objectLockLegalHoldStatus: "ON", objectLockMode: GOVERNANCE, objectLockRetainUntilDate: "2099-01-01T00:00:00Z" }
    together: true
notChanged:
  etag: It follows from the content
listed: false
