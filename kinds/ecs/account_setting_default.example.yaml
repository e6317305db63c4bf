apiVersion: ecs.aws.upbound.io/v1beta1
kind: AccountSettingDefault
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: containerInsights
    value: enhanced
---
changes:
  - value: enabled
drifts:
  - value: disabled
immutable: { name: awsvpcTrunking }
remains: An account always has each setting
skip:
  namesake: An account's setting needs no proof
