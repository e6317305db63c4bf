apiVersion: rds.aws.upbound.io/v1beta1
kind: Snapshot
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    dbInstanceIdentifierRef: { name: orders }
---
needs:
  orders:
    example: rds/instance
    with: { dbSubnetGroupNameRef: null, vpcSecurityGroupIdRefs: null, storageEncrypted: null, kmsKeyId: null }
changes:
  - sharedAccounts: ["111111111111", "222222222222"]
  - sharedAccounts: ["222222222222", "333333333333"]
drifts:
  - sharedAccounts: ["444444444444"]
immutable: { dbInstanceIdentifier: sales }
