apiVersion: iam.aws.upbound.io/v1beta1
kind: AccountAlias
metadata:
  name: example
spec:
  forProvider: {}
---
changes: []
