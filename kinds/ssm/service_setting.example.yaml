apiVersion: ssm.aws.upbound.io/v1beta1
kind: ServiceSetting
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    settingId: arn:aws:ssm:us-east-1:123456789012:servicesetting/ssm/parameter-store/default-parameter-tier
    settingValue: Advanced
---
changes:
  - settingValue: Intelligent-Tiering
drifts:
  - settingValue: Advanced
listed: false
remains: A setting always has a value
skip:
  namesake: An account's setting needs no proof
