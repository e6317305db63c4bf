apiVersion: route53resolver.aws.upbound.io/v1beta1
kind: DNSSECConfig
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    resourceIdRef: { name: vpc }
---
needs:
  vpc: ec2/vpc
  other: ec2/vpc
immutable: { resourceId: "${other.id}" }
replaced: true
