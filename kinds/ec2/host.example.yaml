apiVersion: ec2.aws.upbound.io/v1beta1
kind: Host
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    availabilityZone: us-east-1a
    instanceType: c5.large
---
changes:
  - { autoPlacement: "off", hostRecovery: "on" }
  - { instanceType: null, instanceFamily: c5 }
  - { instanceType: c5.xlarge, instanceFamily: null }
drifts:
  - hostRecovery: "off"
immutable: { availabilityZone: us-east-1b }
skip:
  namesake: Two can exist side by side
