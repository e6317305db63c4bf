apiVersion: docdb.aws.upbound.io/v1beta1
kind: ClusterSnapshot
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    dbClusterIdentifierRef: { name: orders }
---
needs:
  orders: docdb/cluster
immutable: { dbClusterIdentifier: sales }
