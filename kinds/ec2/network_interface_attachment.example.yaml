apiVersion: ec2.aws.upbound.io/v1beta1
kind: NetworkInterfaceAttachment
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    networkInterfaceIdRef: { name: interface }
    instanceIdRef: { name: instance }
    deviceIndex: 1
---
needs:
  instance: ec2/instance
  interface: ec2/network_interface
immutable: { deviceIndex: 2 }
replaced: true
