apiVersion: cloudwatch.aws.upbound.io/v1beta1
kind: MetricStream
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: metrics
    firehoseArn: arn:aws:firehose:us-east-1:123456789012:deliverystream/metrics
    roleArn: arn:aws:iam::123456789012:role/metrics
    outputFormat: json
---
changes:
  - firehoseArn: arn:aws:firehose:us-east-1:123456789012:deliverystream/other
    roleArn: arn:aws:iam::123456789012:role/other
    outputFormat: opentelemetry1.0
  - includeFilter: &filter [{ namespace: AWS/EC2, metricNames: [CPUUtilization] }]
  - { includeFilter: null, excludeFilter: *filter }
drifts:
  - { outputFormat: json, excludeFilter: [] }
immutable: { name: other }
replaced: true
samples:
  - values: { includeFilter: *filter }
  - values:
      excludeFilter: *filter
      statisticsConfiguration:
        - { additionalStatistics: [p99], includeMetric: [{ namespace: AWS/Lambda, metricName: Duration }] }
