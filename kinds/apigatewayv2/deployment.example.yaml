apiVersion: apigatewayv2.aws.upbound.io/v1beta1
kind: Deployment
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    apiIdRef: { name: api }
---
needs:
  api: &routed { example: apigatewayv2/api, with: { target: "https://example.com/shop" } }
  other: *routed
changes:
  - description: The first
drifts:
  - description: Another
immutable: { apiId: "${other.id}" }
replaced: true
skip:
  namesake: Two can exist side by side
importFields: [apiId]
