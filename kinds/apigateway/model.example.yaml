apiVersion: apigateway.aws.upbound.io/v1beta1
kind: Model
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    restApiIdRef: { name: api }
    name: Toy
    contentType: application/json
    schema: '{"type": "object", "properties": {"name": {"type": "string"}}}'
---
needs:
  api: apigateway/rest_api
changes:
  - description: Something to play with
    schema: '{"type": "object", "properties": {"price": {"type": "number"}}}'
drifts:
  - description: Something else
immutable: { name: Game }
replaced: true
importFields: [restApiId]
