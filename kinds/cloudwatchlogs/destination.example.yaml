apiVersion: cloudwatchlogs.aws.upbound.io/v1beta1
kind: Destination
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    targetArn: arn:aws:kinesis:us-east-1:123456789012:stream/logs
    roleArnRef: { name: writer }
---
needs:
  writer: iam/role
  other: iam/role
  neighbour: { call: "logs:PutDestination", with: { destinationName: example-of-another, roleArn: "${other.arn}",
      targetArn: "arn:aws:kinesis:us-east-1:123456789012:stream/other" } }
changes:
  - targetArn: arn:aws:kinesis:us-east-1:123456789012:stream/audit
  - roleArn: ${other.arn}
drifts:
  - roleArn: ${writer.arn}
