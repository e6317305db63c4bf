apiVersion: s3.aws.upbound.io/v1beta2
kind: BucketMetric
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    bucketRef: { name: assets }
    name: everything
---
needs:
  assets: s3/bucket
changes:
  - filter: { prefix: logs/ }
drifts:
  - filter: { prefix: other/ }
samples:
  - values:
      filter: { prefix: a/, tags: { kind: log }, accessPoint: "arn:aws:s3:us-east-1:123456789012:accesspoint/front" }
immutable: { name: other }
replaced: true
