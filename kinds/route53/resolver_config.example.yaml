apiVersion: route53.aws.upbound.io/v1beta1
kind: ResolverConfig
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    resourceIdRef: { name: vpc }
    autodefinedReverseFlag: DISABLE
---
needs:
  vpc: ec2/vpc
  vpc2: ec2/vpc
changes:
  - autodefinedReverseFlag: ENABLE
  - autodefinedReverseFlag: DISABLE
drifts:
  - autodefinedReverseFlag: ENABLE
remains: A VPC cannot be without it
skip:
  namesake: A parent's setting needs no proof
