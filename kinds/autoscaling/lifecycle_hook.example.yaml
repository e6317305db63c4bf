apiVersion: autoscaling.aws.upbound.io/v1beta1
kind: LifecycleHook
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    autoscalingGroupNameRef: { name: web }
    lifecycleTransition: autoscaling:EC2_INSTANCE_LAUNCHING
    defaultResult: CONTINUE
    heartbeatTimeout: 600
---
needs:
  web: autoscaling/autoscaling_group
  neighbour: autoscaling/lifecycle_hook
changes:
  - { lifecycleTransition: "autoscaling:EC2_INSTANCE_TERMINATING", defaultResult: ABANDON, heartbeatTimeout: 90 }
  - notificationMetadata: drain
drifts:
  - heartbeatTimeout: 30
samples:
  - values: { notificationTargetArn: "arn:aws:sqs:us-east-1:123456789012:drain",
      roleArn: "arn:aws:iam::123456789012:role/hook" }
    together: true
notCleared:
  notificationMetadata: AWS cannot remove it
importFields: [autoscalingGroupName]
