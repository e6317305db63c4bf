apiVersion: cloudfront.aws.upbound.io/v1beta1
kind: OriginAccessIdentity
metadata:
  name: example
spec:
  forProvider:
    comment: For the site's bucket
---
changes:
  - comment: For the shop's bucket
drifts:
  - comment: Unused
skip:
  namesake: Two can exist side by side
