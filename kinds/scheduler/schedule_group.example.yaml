apiVersion: scheduler.aws.upbound.io/v1beta1
kind: ScheduleGroup
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: reports
---
immutable: { name: backups }
