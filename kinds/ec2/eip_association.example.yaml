apiVersion: ec2.aws.upbound.io/v1beta1
kind: EIPAssociation
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    allocationIdRef: { name: address }
    instanceIdRef: { name: instance }
---
needs:
  gateway: ec2/internet_gateway
  address: ec2/eip
  address2: ec2/eip
  instance: ec2/instance
immutable: { allocationId: "${address2.id}" }
replaced: true
