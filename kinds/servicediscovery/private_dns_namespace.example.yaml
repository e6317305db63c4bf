apiVersion: servicediscovery.aws.upbound.io/v1beta1
kind: PrivateDNSNamespace
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: shop.internal
    description: The shop's services
    vpcRef: { name: vpc }
---
needs:
  vpc: ec2/vpc
changes:
  - description: All services
drifts:
  - description: No services
immutable: { name: till.internal }
skip:
  namesake: Cloud Map does not tell the VPC, and each can have one of that name
