apiVersion: ec2.aws.upbound.io/v1beta2
kind: FlowLog
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: { name: vpc }
    trafficType: REJECT
    logDestinationType: s3
    logDestination: arn:aws:s3:::example-flow-logs
---
needs:
  vpc: ec2/vpc
  bucket: { call: "s3:CreateBucket", with: { Bucket: example-flow-logs } }
start:
  maxAggregationInterval: 60
immutable: { trafficType: ALL }
skip:
  namesake: It has no name, and AWS refuses a second that records the same to the same place
