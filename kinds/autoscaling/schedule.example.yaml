apiVersion: autoscaling.aws.upbound.io/v1beta1
kind: Schedule
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    autoscalingGroupNameRef: { name: web }
    recurrence: 0 7 * * 1-5
    minSize: 1
    maxSize: 4
    desiredCapacity: 2
---
needs:
  web: autoscaling/autoscaling_group
  neighbour: autoscaling/schedule
changes:
  - { recurrence: 0 19 * * *, timeZone: Europe/Berlin, minSize: 0, maxSize: 2, desiredCapacity: -1 }
  - { startTime: "2090-01-01T00:00:00Z", endTime: "2091-01-01T00:00:00Z" }
drifts:
  - maxSize: 9
importFields: [autoscalingGroupName]
