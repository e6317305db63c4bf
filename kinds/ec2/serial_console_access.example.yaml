apiVersion: ec2.aws.upbound.io/v1beta1
kind: SerialConsoleAccess
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    enabled: true
---
changes:
  - enabled: false
  - enabled: true
drifts:
  - enabled: false
remains: A region always has the switch
skip:
  namesake: An account's setting needs no proof
