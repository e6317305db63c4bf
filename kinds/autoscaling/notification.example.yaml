apiVersion: autoscaling.aws.upbound.io/v1beta1
kind: Notification
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    groupNamesRefs: [{ name: web }]
    topicArnRef: { name: events }
    notifications: ["autoscaling:EC2_INSTANCE_LAUNCH", "autoscaling:EC2_INSTANCE_TERMINATE"]
---
needs:
  web: autoscaling/autoscaling_group
  jobs: autoscaling/autoscaling_group
  events: sns/topic
  alerts: sns/topic
changes:
  - groupNames: [jobs]
  - groupNames: [jobs, web]
  - notifications: ["autoscaling:EC2_INSTANCE_LAUNCH_ERROR"]
drifts:
  - groupNames: [web]
  - notifications: ["autoscaling:EC2_INSTANCE_LAUNCH"]
immutable: { topicArn: "${alerts.arn}" }
replaced: true
