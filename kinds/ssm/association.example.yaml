apiVersion: ssm.aws.upbound.io/v1beta2
kind: Association
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    nameRef: { name: greet }
    targets: [{ key: "tag:Stage", values: [test] }]
    parameters: { whom: world }
---
needs:
  greet: ssm/document
  other: ssm/document
changes:
  - { parameters: { whom: you }, targets: [{ key: "tag:Team", values: [web, data] }], documentVersion: $LATEST }
  - associationName: greeting
    scheduleExpression: cron(0 2 ? * SUN *)
    applyOnlyAtCronInterval: true
    maxConcurrency: 10%
    maxErrors: "0"
    complianceSeverity: HIGH
    syncCompliance: MANUAL
    automationTargetParameterName: whom
    calendarNames: [holidays]
drifts:
  - maxErrors: "5"
samples:
  - values: { outputLocation: { s3BucketName: output, s3KeyPrefix: runs/, s3Region: us-east-1 } }
immutable: { name: other }
replaced: true
skip:
  namesake: Two can exist side by side
