apiVersion: dynamodb.aws.upbound.io/v1beta1
kind: TableItem
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    tableNameRef: { name: orders }
    hashKey: id
    rangeKey: at
    item: '{"id": {"S": "one"}, "at": {"S": "2026"}, "total": {"N": "12.5"}}'
---
needs:
  orders: dynamodb/table
  others: dynamodb/table
changes:
  - item: '{"id": {"S": "one"}, "at": {"S": "2026"}, "a.b": {"M": {"note": {"S": ""}, "sizes": {"NS": ["1", "2"]}}}}'
drifts:
  - item: '{"id": {"S": "one"}, "at": {"S": "2026"}, "stray": {"BOOL": true}}'
immutable: { tableName: others }
listed: false
