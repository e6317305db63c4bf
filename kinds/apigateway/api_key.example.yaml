apiVersion: apigateway.aws.upbound.io/v1beta1
kind: APIKey
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: partner
    description: For the pet food shop
---
changes:
  - { name: supplier, description: For the kennels, enabled: false, customerId: kennels }
drifts:
  - enabled: true
skip:
  namesake: Two can exist side by side
