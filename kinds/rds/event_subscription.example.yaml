apiVersion: rds.aws.upbound.io/v1beta1
kind: EventSubscription
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    snsTopic: arn:aws:sns:us-east-1:123456789012:databases
---
changes:
  - { sourceType: db-instance, sourceIds: [orders], eventCategories: [failover, failure] }
  - { sourceIds: [sales, stock], snsTopic: "arn:aws:sns:us-east-1:123456789012:alerts" }
  - { sourceType: db-cluster, sourceIds: [shop], enabled: false }
drifts:
  - { enabled: true, sourceIds: [other] }
samples:
  - { beside: { sourceType: db-instance }, values: { sourceIds: [orders], eventCategories: [failover] } }
