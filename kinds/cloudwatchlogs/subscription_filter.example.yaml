apiVersion: cloudwatchlogs.aws.upbound.io/v1beta1
kind: SubscriptionFilter
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    logGroupName: web
    name: errors
    filterPattern: ERROR
    destinationArn: arn:aws:kinesis:us-east-1:123456789012:stream/logs
    roleArnRef: { name: writer }
---
needs:
  web: { call: "logs:CreateLogGroup", with: { logGroupName: web } }
  jobs: { call: "logs:CreateLogGroup", with: { logGroupName: jobs } }
  writer: iam/role
  other: iam/role
changes:
  - { filterPattern: "", distribution: Random, emitSystemFields: ["@aws.region"], applyOnTransformedLogs: true }
  - { destinationArn: "arn:aws:kinesis:us-east-1:123456789012:stream/audit", roleArn: "${other.arn}" }
drifts:
  - filterPattern: WARN
immutable: { logGroupName: jobs }
replaced: true
importName: web|errors
