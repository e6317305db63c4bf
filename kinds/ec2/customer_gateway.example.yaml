apiVersion: ec2.aws.upbound.io/v1beta1
kind: CustomerGateway
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    type: ipsec.1
    ipAddress: 203.0.113.10
    bgpAsn: "65010"
---
immutable: { ipAddress: 203.0.113.11 }
