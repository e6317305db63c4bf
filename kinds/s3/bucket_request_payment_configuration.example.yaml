apiVersion: s3.aws.upbound.io/v1beta1
kind: BucketRequestPaymentConfiguration
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    bucketRef: { name: assets }
    payer: Requester
---
needs:
  assets: s3/bucket
changes:
  - payer: BucketOwner
  - payer: Requester
drifts:
  - payer: BucketOwner
remains: Somebody always pays
immutable: { bucket: other }
skip:
  namesake: A parent's setting needs no proof
