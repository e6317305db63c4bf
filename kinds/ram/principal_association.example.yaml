apiVersion: ram.aws.upbound.io/v1beta1
kind: PrincipalAssociation
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    resourceShareArnRef: { name: share }
    principal: "111111111111"
---
needs:
  share: ram/resource_share
immutable: { principal: "arn:aws:organizations::123456789012:ou/o-0123456789/ou-0123-01234567" }
replaced: true
