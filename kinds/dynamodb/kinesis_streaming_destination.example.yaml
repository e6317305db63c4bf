apiVersion: dynamodb.aws.upbound.io/v1beta1
kind: KinesisStreamingDestination
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    tableNameRef: { name: orders }
    streamArn: arn:aws:kinesis:us-east-1:123456789012:stream/changes
---
needs:
  orders: dynamodb/table
changes:
  - approximateCreationDateTimePrecision: MICROSECOND
drifts:
  - approximateCreationDateTimePrecision: MILLISECOND
immutable: { streamArn: "arn:aws:kinesis:us-east-1:123456789012:stream/audit" }
replaced: true
