apiVersion: route53.aws.upbound.io/v1beta1
kind: QueryLog
metadata:
  name: example
spec:
  forProvider:
    zoneIdRef: { name: zone }
    cloudwatchLogGroupArn: arn:aws:logs:us-east-1:123456789012:log-group:queries:*
---
needs:
  zone: route53/zone
  queries: { call: "logs:CreateLogGroup", with: { logGroupName: queries } }
  others: { call: "logs:CreateLogGroup", with: { logGroupName: others } }
immutable: { cloudwatchLogGroupArn: "arn:aws:logs:us-east-1:123456789012:log-group:others:*" }
replaced: true
