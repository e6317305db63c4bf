apiVersion: rds.aws.upbound.io/v1beta1
kind: ClusterSnapshot
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    dbClusterIdentifierRef: { name: orders }
    dbClusterSnapshotIdentifier: nightly
---
needs:
  orders: { example: rds/cluster, with: { dbSubnetGroupNameRef: null, vpcSecurityGroupIdRefs: null } }
changes:
  - sharedAccounts: ["111111111111", "222222222222"]
  - sharedAccounts: ["222222222222", "333333333333"]
drifts:
  - sharedAccounts: ["444444444444"]
immutable: { dbClusterIdentifier: sales }
