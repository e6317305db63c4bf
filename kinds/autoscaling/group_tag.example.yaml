apiVersion: autoscaling.aws.upbound.io/v1beta2
kind: GroupTag
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    autoscalingGroupNameRef: { name: web }
    tag: { key: k8s.io/cluster-autoscaler/enabled, value: "true", propagateAtLaunch: false }
---
needs:
  web: autoscaling/autoscaling_group
changes:
  - tag: { value: "no", propagateAtLaunch: true }
  - tag: { value: "" }
drifts:
  - tag: { value: other }
immutable: { tag: { key: "a,b" } }
replaced: true
listed: false
