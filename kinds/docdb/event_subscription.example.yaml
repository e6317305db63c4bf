apiVersion: docdb.aws.upbound.io/v1beta1
kind: EventSubscription
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    snsTopicArn: arn:aws:sns:us-east-1:123456789012:databases
---
changes:
  - { sourceType: db-instance, sourceIds: [orders], eventCategories: [failover, failure] }
  - { sourceIds: [sales, stock], snsTopicArn: "arn:aws:sns:us-east-1:123456789012:alerts" }
  - { sourceType: db-cluster, sourceIds: [shop], enabled: false }
drifts:
  - { enabled: true, sourceIds: [other] }
samples:
  - { beside: { sourceType: db-instance }, values: { sourceIds: [orders], eventCategories: [failover] } }
