apiVersion: servicediscovery.aws.upbound.io/v1beta1
kind: PublicDNSNamespace
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: shop.example.com
    description: The shop's services
---
changes:
  - description: All services
drifts:
  - description: No services
immutable: { name: till.example.com }
