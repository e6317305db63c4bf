apiVersion: servicediscovery.aws.upbound.io/v1beta1
kind: HTTPNamespace
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: shop
    description: The shop's services
---
changes:
  - description: All services
drifts:
  - description: No services
immutable: { name: till }
