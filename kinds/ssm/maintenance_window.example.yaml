apiVersion: ssm.aws.upbound.io/v1beta1
kind: MaintenanceWindow
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: weekly
    schedule: cron(0 2 ? * SUN *)
    duration: 3
    cutoff: 1
---
changes:
  - { name: monthly, schedule: "cron(0 2 ? * TUE#2 *)", duration: 2, cutoff: 0, scheduleOffset: 2, enabled: false }
  - { description: Patching, scheduleTimezone: Europe/Berlin, startDate: "2090-01-01T00:00:00Z",
      endDate: "2091-01-01T00:00:00Z" }
drifts:
  - enabled: true
skip:
  namesake: Two can exist side by side
