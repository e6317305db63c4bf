apiVersion: ec2.aws.upbound.io/v1beta1
kind: EBSDefaultKMSKey
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    keyArnRef: { name: first }
---
needs:
  first: kms/key
  second: kms/key
changes:
  - keyArn: ${second.arn}
drifts:
  - keyArn: ${first.arn}
remains: A region always has a default key
skip:
  namesake: An account's setting needs no proof
