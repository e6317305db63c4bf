apiVersion: sns.aws.upbound.io/v1beta1
kind: SMSPreferences
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    defaultSenderId: Shop
---
changes:
  - { defaultSenderId: Store, defaultSmsType: Transactional, monthlySpendLimit: 1, usageReportS3Bucket: reports }
  - { deliveryStatusIamRoleArn: "arn:aws:iam::123456789012:role/logger", deliveryStatusSuccessSamplingRate: "50" }
drifts:
  - defaultSmsType: Promotional
remains: An account always has preferences
skip:
  namesake: An account's setting needs no proof
