apiVersion: autoscaling.aws.upbound.io/v1beta2
kind: Attachment
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    autoscalingGroupNameRef: { name: web }
    lbTargetGroupArnRef: { name: blue }
---
needs:
  web: autoscaling/autoscaling_group
  blue: { example: elbv2/lb_target_group, with: { name: blue, targetType: instance } }
  green: { example: elbv2/lb_target_group, with: { name: green, targetType: instance } }
immutable: { lbTargetGroupArn: "${green.arn}" }
replaced: true
