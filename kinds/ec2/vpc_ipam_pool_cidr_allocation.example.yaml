apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPCIpamPoolCidrAllocation
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    ipamPoolIdRef: { name: pool }
    netmaskLength: 24
---
needs:
  pool: ec2/vpc_ipam_pool
  range: ec2/vpc_ipam_pool_cidr
start:
  disallowedCidrs: [10.64.0.0/16]
changes:
  - description: The office
drifts:
  - description: Something else
immutable: { netmaskLength: 20 }
skip:
  namesake: Two can exist side by side
