apiVersion: ec2.aws.upbound.io/v1beta1
kind: SpotDatafeedSubscription
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    bucket: usage
    prefix: spot
---
immutable: { prefix: hourly }
replaced: true
skip:
  replace: The new one has the name of the old
