apiVersion: kinesis.aws.upbound.io/v1beta1
kind: StreamConsumer
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: reports
    streamArnRef: { name: clicks }
---
needs:
  clicks: kinesis/stream
immutable: { name: alerts }
replaced: true
