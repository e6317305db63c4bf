apiVersion: rds.aws.upbound.io/v1beta1
kind: GlobalCluster
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    engine: aurora-postgresql
    engineVersion: "15.10"
    databaseName: shop
---
changes:
  - { deletionProtection: true, engineVersion: "16.8" }
  - deletionProtection: false
drifts:
  - deletionProtection: true
immutable: { databaseName: stock }
