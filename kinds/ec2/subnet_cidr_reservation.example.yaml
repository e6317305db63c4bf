apiVersion: ec2.aws.upbound.io/v1beta1
kind: SubnetCidrReservation
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    subnetIdRef: { name: subnet }
    cidrBlock: 10.0.1.16/28
    reservationType: prefix
---
needs:
  subnet: ec2/subnet
immutable: { cidrBlock: 10.0.1.32/28 }
replaced: true
importFields: [subnetId]
