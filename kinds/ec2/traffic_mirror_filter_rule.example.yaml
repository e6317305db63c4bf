apiVersion: ec2.aws.upbound.io/v1beta2
kind: TrafficMirrorFilterRule
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    trafficMirrorFilterIdRef: { name: filter }
    trafficDirection: ingress
    ruleNumber: 10
    ruleAction: accept
    sourceCidrBlock: 0.0.0.0/0
    destinationCidrBlock: 10.0.0.0/16
---
needs:
  filter: ec2/traffic_mirror_filter
  filter2: ec2/traffic_mirror_filter
changes:
  - { trafficDirection: egress, ruleNumber: 20, ruleAction: reject, description: Backups }
  - { sourceCidrBlock: 10.0.1.0/24, destinationCidrBlock: 10.0.2.0/24 }
  - { protocol: 6, destinationPortRange: { fromPort: 80, toPort: 81 }, sourcePortRange: { fromPort: 0, toPort: 99 } }
drifts:
  - ruleAction: accept
immutable: { trafficMirrorFilterId: "${filter2.id}" }
replaced: true
samples:
  - values: { protocol: 17, destinationPortRange: { fromPort: 53, toPort: 54 }, sourcePortRange: { fromPort: 1,
      toPort: 9 } }
    together: true
