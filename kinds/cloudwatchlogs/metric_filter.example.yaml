apiVersion: cloudwatchlogs.aws.upbound.io/v1beta2
kind: MetricFilter
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    logGroupNameRef: { name: web }
    pattern: ""
    metricTransformation: { name: Events, namespace: Web, value: "1" }
---
needs:
  web: { example: cloudwatchlogs/group, with: { logGroupClass: null } }
  neighbour: { example: cloudwatchlogs/metric_filter }
changes:
  - { pattern: ERROR, applyOnTransformedLogs: true }
  - metricTransformation: { name: Bytes, namespace: Front, value: $.size, unit: Bytes, defaultValue: "0" }
  - pattern: ""
drifts:
  - pattern: WARN
samples:
  - values: { metricTransformation: { unit: Count, defaultValue: "0.5" } }
  - values: { metricTransformation: { dimensions: { path: $.path } } }
importFields: [logGroupName]
