apiVersion: ec2.aws.upbound.io/v1beta2
kind: VPCIpamPoolCidr
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    ipamPoolIdRef: { name: pool }
    cidr: 10.64.0.0/12
---
needs:
  pool: ec2/vpc_ipam_pool
immutable: { cidr: 10.80.0.0/12 }
