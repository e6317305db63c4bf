apiVersion: rds.aws.upbound.io/v1beta1
kind: ClusterActivityStream
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    resourceArnRef: { name: orders }
    kmsKeyId: arn:aws:kms:us-east-1:123456789012:key/0c5f1e6a-8f5d-4b7e-9c1d-2a3b4c5d6e7f
    mode: async
---
needs:
  orders: { example: rds/cluster, with: { dbSubnetGroupNameRef: null, vpcSecurityGroupIdRefs: null } }
immutable: { mode: sync }
