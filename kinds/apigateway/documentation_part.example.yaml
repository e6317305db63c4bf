apiVersion: apigateway.aws.upbound.io/v1beta2
kind: DocumentationPart
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    restApiIdRef: { name: api }
    location: { type: METHOD, path: /pets }
    properties: '{"description": "Lists the pets"}'
---
needs:
  api: apigateway/rest_api
changes:
  - properties: '{"summary": "Pets", "description": "Lists every pet"}'
drifts:
  - properties: '{"description": "Unknown"}'
immutable: { location: { path: /toys } }
replaced: true
