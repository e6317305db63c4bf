apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPCIpamScope
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    ipamIdRef: { name: ipam }
---
needs:
  ipam: ec2/vpc_ipam
changes:
  - description: The laboratory
drifts:
  - description: Something else
immutable: { ipamId: ipam-0123456789abcdef0 }
skip:
  namesake: Two can exist side by side
