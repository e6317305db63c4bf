apiVersion: ec2.aws.upbound.io/v1beta1
kind: TrafficMirrorFilter
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    description: Web traffic
---
changes:
  - networkServices: [amazon-dns]
drifts:
  - networkServices: []
immutable: { description: Mail traffic }
skip:
  namesake: Two can exist side by side
