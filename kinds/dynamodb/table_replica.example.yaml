apiVersion: dynamodb.aws.upbound.io/v1beta1
kind: TableReplica
metadata:
  name: example
spec:
  forProvider:
    region: eu-west-1
    globalTableArnRef: { name: orders }
---
needs:
  orders: { example: dynamodb/table, with: { streamViewType: NEW_AND_OLD_IMAGES } }
start: { tableClassOverride: STANDARD }
changes:
  - { deletionProtectionEnabled: true, pointInTimeRecovery: true }
  - deletionProtectionEnabled: false
drifts:
  - pointInTimeRecovery: false
immutable: { tableClassOverride: STANDARD_INFREQUENT_ACCESS }
listed: false
