apiVersion: sfn.aws.upbound.io/v1beta1
kind: Activity
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
---
start:
  encryptionConfiguration:
    type: CUSTOMER_MANAGED_KMS_KEY
    kmsKeyId: arn:aws:kms:us-east-1:123456789012:key/11111111-1111-1111-1111-111111111111
    kmsDataKeyReusePeriodSeconds: 60
immutable: { encryptionConfiguration: { kmsDataKeyReusePeriodSeconds: 120 } }
