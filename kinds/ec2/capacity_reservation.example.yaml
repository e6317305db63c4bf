apiVersion: ec2.aws.upbound.io/v1beta1
kind: CapacityReservation
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    availabilityZone: us-east-1a
    instanceType: m5.large
    instancePlatform: Linux/UNIX
    instanceCount: 1
---
purchase: true
changes:
  - { instanceCount: 3, instanceMatchCriteria: targeted }
  - { endDateType: limited, endDate: "2099-01-31T12:00:00Z" }
drifts:
  - instanceCount: 2
immutable: { instanceType: m5.xlarge }
samples:
  - { values: { endDateType: limited, endDate: "2099-06-30T12:00:00Z" }, together: true }
skip:
  namesake: Two can exist side by side
