apiVersion: kafka.aws.upbound.io/v1beta1
kind: Configuration
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: tuned
    description: Strict
    serverProperties: |
      auto.create.topics.enable = false
---
changes:
  - serverProperties: "num.partitions = 3\n"
  - description: Wider
drifts:
  - serverProperties: "num.partitions = 9\n"
immutable: { name: loose }
