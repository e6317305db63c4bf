apiVersion: rds.aws.upbound.io/v1beta1
kind: InstanceRoleAssociation
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    dbInstanceIdentifierRef: { name: orders }
    featureName: s3Import
    roleArn: arn:aws:iam::123456789012:role/importer
---
needs:
  orders:
    example: rds/instance
    with: { dbSubnetGroupNameRef: null, vpcSecurityGroupIdRefs: null, storageEncrypted: null, kmsKeyId: null }
immutable: { roleArn: "arn:aws:iam::123456789012:role/loader" }
replaced: true
