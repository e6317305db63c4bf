apiVersion: ec2.aws.upbound.io/v1beta1
kind: AvailabilityZoneGroup
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    optInStatus: opted-in
---
notChanged:
  optInStatus: Only AWS Support can opt out
remains: The zones are AWS's
skip:
  namesake: An account's setting needs no proof
