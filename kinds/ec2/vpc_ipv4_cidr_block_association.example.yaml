apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPCIPv4CidrBlockAssociation
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: { name: vpc }
    cidrBlock: 10.1.0.0/16
---
needs:
  vpc: ec2/vpc
immutable: { cidrBlock: 10.2.0.0/16 }
replaced: true
