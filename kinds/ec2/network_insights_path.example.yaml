apiVersion: ec2.aws.upbound.io/v1beta1
kind: NetworkInsightsPath
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    source: eni-0123456789abcdef0
    destination: eni-0123456789abcdef1
    protocol: tcp
---
start:
  destinationIp: 10.0.0.6
  filterAtSource: { sourceAddress: 10.0.0.5, sourcePortRange: { fromPort: 1024, toPort: 2048 } }
immutable: { protocol: udp }
skip:
  namesake: Two can exist side by side
