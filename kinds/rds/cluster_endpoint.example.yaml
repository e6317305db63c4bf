apiVersion: rds.aws.upbound.io/v1beta1
kind: ClusterEndpoint
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    clusterIdentifierRef: { name: orders }
    customEndpointType: READER
---
needs:
  orders: { example: rds/cluster, with: { dbSubnetGroupNameRef: null, vpcSecurityGroupIdRefs: null } }
changes:
  - { customEndpointType: ANY, staticMembers: [first, second] }
  - { staticMembers: null, excludedMembers: [first] }
drifts:
  - excludedMembers: [second]
immutable: { clusterIdentifier: sales }
samples:
  - values: { staticMembers: [first] }
  - values: { excludedMembers: [first] }
