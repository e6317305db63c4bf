apiVersion: s3.aws.upbound.io/v1beta2
kind: BucketInventory
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    bucketRef: { name: assets }
    name: daily
    includedObjectVersions: All
    schedule: { frequency: Daily }
    destination: { bucket: { bucketArnRef: { name: assets }, format: ORC } }
---
needs:
  assets: s3/bucket
  lists: s3/bucket
changes:
  - { enabled: false, includedObjectVersions: Current, schedule: { frequency: Weekly }, optionalFields: [Size, ETag] }
  - destination: { bucket: { bucketArn: "${lists.arn}", format: CSV, encryption: { sseS3: {} } } }
drifts:
  - destination: { bucket: { encryption: null } }
samples:
  - values:
      filter: { prefix: logs/ }
      destination:
        bucket:
          accountId: "123456789012"
          prefix: lists/
          encryption: { sseKms: { keyId: "arn:aws:kms:us-east-1:123456789012:key/1234abcd" } }
  - values: { destination: { bucket: { encryption: { sseS3: {} } } } }
immutable: { name: other }
replaced: true
