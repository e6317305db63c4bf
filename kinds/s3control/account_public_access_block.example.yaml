apiVersion: s3control.aws.upbound.io/v1beta1
kind: AccountPublicAccessBlock
metadata:
  name: example
spec:
  forProvider:
    blockPublicAcls: true
    blockPublicPolicy: true
---
changes:
  - { blockPublicAcls: false, blockPublicPolicy: false, ignorePublicAcls: true, restrictPublicBuckets: true }
drifts:
  - ignorePublicAcls: false
skip:
  namesake: An account's setting needs no proof
