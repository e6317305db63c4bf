apiVersion: apigateway.aws.upbound.io/v1beta1
kind: ClientCertificate
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    description: For the shop's back end
---
changes:
  - description: For every back end
drifts:
  - description: For nobody
skip:
  namesake: Two can exist side by side
