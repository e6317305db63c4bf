apiVersion: rds.aws.upbound.io/v1beta1
kind: ProxyTarget
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    dbProxyNameRef: { name: pool }
    targetGroupName: default
    dbInstanceIdentifierRef: { name: orders }
---
needs:
  pool: rds/proxy
  orders:
    example: rds/instance
    with: { dbSubnetGroupNameRef: null, vpcSecurityGroupIdRefs: null, storageEncrypted: null, kmsKeyId: null }
  sales:
    example: rds/instance
    with: { identifier: sales, dbSubnetGroupNameRef: null, vpcSecurityGroupIdRefs: null, storageEncrypted: null,
        kmsKeyId: null }
immutable: { dbInstanceIdentifier: sales }
replaced: true
