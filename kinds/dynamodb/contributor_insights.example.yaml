apiVersion: dynamodb.aws.upbound.io/v1beta1
kind: ContributorInsights
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    tableNameRef: { name: orders }
---
needs:
  orders: dynamodb/table
  others: dynamodb/table
changes:
  - mode: THROTTLED_KEYS
drifts:
  - mode: ACCESSED_AND_THROTTLED_KEYS
samples:
  - { made: { indexName: by-owner }, values: { mode: THROTTLED_KEYS } }
immutable: { tableName: others }
replaced: true
skip:
  namesake: A parent's setting needs no proof
