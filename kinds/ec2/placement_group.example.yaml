apiVersion: ec2.aws.upbound.io/v1beta1
kind: PlacementGroup
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    strategy: partition
    partitionCount: 3
---
immutable: { partitionCount: 4 }
