apiVersion: wafv2.aws.upbound.io/v1beta1
kind: IPSet
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: example
    scope: REGIONAL
    description: The office
    ipAddressVersion: IPV4
    addresses: [192.0.2.0/24]
---
changes:
  - { description: The offices, addresses: [192.0.2.0/24, 198.51.100.7/32] }
drifts:
  - addresses: [203.0.113.0/24]
immutable: { name: other }
importFields: [scope]
