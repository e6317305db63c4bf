apiVersion: s3.aws.upbound.io/v1beta2
kind: BucketIntelligentTieringConfiguration
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    bucketRef: { name: assets }
    name: everything
    tiering: [{ accessTier: ARCHIVE_ACCESS, days: 125 }]
---
needs:
  assets: s3/bucket
changes:
  - { status: Disabled, tiering: [{ accessTier: DEEP_ARCHIVE_ACCESS, days: 180 }] }
drifts:
  - tiering: [{ accessTier: ARCHIVE_ACCESS, days: 90 }]
samples:
  - values: { filter: { prefix: logs/, tags: { kind: log } } }
immutable: { name: other }
replaced: true
