apiVersion: ec2.aws.upbound.io/v1beta1
kind: CapacityBlockReservation
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    capacityBlockOfferingId: cb-0123456789abcdef0
    instancePlatform: Linux/UNIX
---
purchase: true
immutable: { instancePlatform: Windows }
remains: AWS cannot cancel a Capacity Block
skip:
  namesake: Two can exist side by side
