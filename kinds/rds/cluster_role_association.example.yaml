apiVersion: rds.aws.upbound.io/v1beta1
kind: ClusterRoleAssociation
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    dbClusterIdentifierRef: { name: orders }
    featureName: s3Import
    roleArn: arn:aws:iam::123456789012:role/importer
---
needs:
  orders: { example: rds/cluster, with: { dbSubnetGroupNameRef: null, vpcSecurityGroupIdRefs: null } }
immutable: { roleArn: "arn:aws:iam::123456789012:role/loader" }
replaced: true
