apiVersion: cloudwatchevents.aws.upbound.io/v1beta1
kind: Bus
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    description: Orders and refunds
---
changes:
  - { description: Orders,
      kmsKeyIdentifier: "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-4000-8000-000000000001" }
  - logConfig: { level: ERROR }
drifts:
  - description: Refunds
samples:
  - values:
      deadLetterConfig: { arn: "arn:aws:sqs:us-east-1:123456789012:lost" }
      logConfig: { level: INFO, includeDetail: FULL }
