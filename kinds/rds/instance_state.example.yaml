apiVersion: rds.aws.upbound.io/v1beta1
kind: InstanceState
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    identifierRef: { name: orders }
    state: stopped
---
needs:
  orders:
    example: rds/instance
    with: { dbSubnetGroupNameRef: null, vpcSecurityGroupIdRefs: null, storageEncrypted: null, kmsKeyId: null }
changes:
  - state: available
  - state: stopped
drifts:
  - state: available
listed: false
remains: An instance always has a state
skip:
  namesake: A parent's setting needs no proof
