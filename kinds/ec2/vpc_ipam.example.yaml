apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPCIpam
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    operatingRegions: [{ regionName: us-east-1 }]
---
changes:
  - operatingRegions: [{ regionName: us-east-1 }, { regionName: us-west-2 }]
  - operatingRegions: [{ regionName: eu-west-1 }, { regionName: us-east-1 }]
  - { description: All our networks, enablePrivateGua: true, meteredAccount: resource-owner }
  - tier: free
drifts:
  - operatingRegions: [{ regionName: us-east-1 }]
skip:
  namesake: It has no name, and AWS refuses a second in one region
