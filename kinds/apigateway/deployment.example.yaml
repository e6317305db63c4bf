apiVersion: apigateway.aws.upbound.io/v1beta1
kind: Deployment
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    restApiIdRef: { name: api }
    description: The first release
    triggers: { release: "1" }
---
needs:
  api: apigateway/rest_api
changes:
  - description: A good release
drifts:
  - description: A bad release
immutable: { triggers: { release: "2" } }
replaced: true
importFields: [restApiId]
skip:
  namesake: Two can exist side by side
