apiVersion: ec2.aws.upbound.io/v1beta1
kind: NetworkInsightsAnalysis
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    networkInsightsPathIdRef: { name: path }
---
needs:
  path: ec2/network_insights_path
  path2: ec2/network_insights_path
start:
  filterInArns: ["arn:aws:ec2:us-east-1:123456789012:natgateway/nat-0123456789abcdef0"]
immutable: { networkInsightsPathId: "${path2.id}" }
purchase: true
skip:
  namesake: Two can exist side by side
