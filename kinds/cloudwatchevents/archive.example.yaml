apiVersion: cloudwatchevents.aws.upbound.io/v1beta1
kind: Archive
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    eventSourceArnRef: { name: orders }
    retentionDays: 30
---
needs:
  orders: cloudwatchevents/bus
  refunds: cloudwatchevents/bus
changes:
  - { description: For replays, eventPattern: '{"source": ["shop"]}', retentionDays: 90 }
  - kmsKeyIdentifier: arn:aws:kms:us-east-1:123456789012:key/00000000-0000-4000-8000-000000000001
drifts:
  - retentionDays: 120
immutable: { eventSourceArn: "${refunds.arn}" }
