apiVersion: docdb.aws.upbound.io/v1beta1
kind: GlobalCluster
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    globalClusterIdentifier: world
    engine: docdb
    engineVersion: 5.0.0
    databaseName: shop
---
changes:
  - deletionProtection: true
  - deletionProtection: false
drifts:
  - deletionProtection: true
immutable: { databaseName: stock }
notChanged:
  engineVersion: It follows the clusters'
