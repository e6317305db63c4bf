apiVersion: s3.aws.upbound.io/v1beta1
kind: BucketAbac
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    bucketRef: { name: assets }
    abacStatus: { status: Enabled }
---
needs:
  assets: s3/bucket
changes:
  - abacStatus: { status: Disabled }
  - abacStatus: { status: Enabled }
drifts:
  - abacStatus: { status: Disabled }
remains: S3 can only turn it off
immutable: { bucket: other }
skip:
  namesake: A parent's setting needs no proof
