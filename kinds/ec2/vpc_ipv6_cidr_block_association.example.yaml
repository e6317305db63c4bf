apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPCIPv6CidrBlockAssociation
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: { name: vpc }
    assignGeneratedIpv6CidrBlock: true
---
needs:
  vpc: ec2/vpc
  vpc2: ec2/vpc
immutable: { vpcId: "${vpc2.id}" }
# `trimtab import` gives a VPC's first IPv6 range to the VPC.
listed: false
skip:
  namesake: Two can exist side by side
