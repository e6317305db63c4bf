apiVersion: cloudfront.aws.upbound.io/v1beta2
kind: RealtimeLogConfig
metadata:
  name: example
spec:
  forProvider:
    name: example
    samplingRate: 10
    fields: [timestamp, c-ip]
    endpoint:
      streamType: Kinesis
      kinesisStreamConfig:
        roleArn: arn:aws:iam::123456789012:role/cloudfront-logs
        streamArn: arn:aws:kinesis:us-east-1:123456789012:stream/requests
---
changes:
  - { samplingRate: 100, fields: [timestamp, sc-status, cs-uri-stem] }
  - endpoint:
      kinesisStreamConfig:
        roleArn: arn:aws:iam::123456789012:role/other
        streamArn: arn:aws:kinesis:us-east-1:123456789012:stream/other
drifts:
  - samplingRate: 1
immutable: { name: other }
notChanged:
  endpoint.streamType: There is only one
