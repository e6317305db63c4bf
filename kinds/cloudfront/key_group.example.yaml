apiVersion: cloudfront.aws.upbound.io/v1beta1
kind: KeyGroup
metadata:
  name: example
spec:
  forProvider:
    name: example
    comment: For downloads
    itemRefs: [{ name: key }]
---
needs:
  key: cloudfront/public_key
  next: { example: cloudfront/public_key, with: { name: next } }
changes:
  - { name: videos, comment: For videos, items: ["${key.id}", "${next.id}"] }
drifts:
  - items: ["${next.id}"]
