apiVersion: s3.aws.upbound.io/v1beta2
kind: BucketAnalyticsConfiguration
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
  - filter: { tags: { kind: log } }
drifts:
  - filter: { tags: { kind: other } }
samples:
  - values:
      filter: { prefix: logs/, tags: { x: "1", y: "" } }
      storageClassAnalysis:
        dataExport:
          destination:
            s3BucketDestination: { bucketArn: "${assets.arn}", bucketAccountId: "123456789012", prefix: use/ }
notChanged:
  "*.format *.outputSchemaVersion": Each has one value
immutable: { name: other }
replaced: true
