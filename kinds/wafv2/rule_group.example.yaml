apiVersion: wafv2.aws.upbound.io/v1beta1
kind: RuleGroup
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: example
    scope: REGIONAL
    description: For every site
    capacity: 50
    visibilityConfig: { cloudwatchMetricsEnabled: true, metricName: common, sampledRequestsEnabled: false }
    ruleJson: |
      [{ "Name": "abroad", "Priority": 1, "Action": { "Block": {} },
         "Statement": { "GeoMatchStatement": { "CountryCodes": ["AQ"] } },
         "VisibilityConfig": { "CloudWatchMetricsEnabled": true, "MetricName": "abroad", "SampledRequestsEnabled": true } }]
---
changes:
  - description: For the shops
    visibilityConfig: { cloudwatchMetricsEnabled: false, metricName: shops, sampledRequestsEnabled: true }
  - ruleJson: |
      [{ "Name": "admin", "Priority": 1, "Action": { "Count": {} },
         "Statement": { "ByteMatchStatement": {
           "FieldToMatch": { "UriPath": {} }, "PositionalConstraint": "STARTS_WITH", "SearchString": "/admin",
           "TextTransformations": [{ "Priority": 0, "Type": "LOWERCASE" }] } },
         "VisibilityConfig": { "CloudWatchMetricsEnabled": true, "MetricName": "admin", "SampledRequestsEnabled": true } }]
drifts:
  - ruleJson: "[]"
immutable: { capacity: 100 }
importFields: [scope]
samples:
  - values: { customResponseBody: [{ key: sorry, contentType: TEXT_PLAIN, content: Sorry }] }
