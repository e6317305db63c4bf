apiVersion: apigatewayv2.aws.upbound.io/v1beta1
kind: Model
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    apiIdRef: { name: api }
    name: Message
    contentType: application/json
    schema: '{"type": "object"}'
---
needs:
  api: &socket { example: apigatewayv2/api, with: { protocolType: WEBSOCKET, routeSelectionExpression: $request.body.to } }
  other: *socket
changes:
  - { name: Note, contentType: text/x-json, description: A note, schema: '{"type": "array"}' }
drifts:
  - { schema: '{"type": "string"}' }
immutable: { apiId: "${other.id}" }
replaced: true
importFields: [apiId]
