apiVersion: apigatewayv2.aws.upbound.io/v1beta1
kind: IntegrationResponse
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    apiIdRef: { name: api }
    integrationIdRef: { name: integration }
    integrationResponseKey: /200/
---
needs:
  api: { example: apigatewayv2/api, with: { protocolType: WEBSOCKET, routeSelectionExpression: $request.body.action } }
  integration: &plain { example: apigatewayv2/integration, with: { integrationType: HTTP, integrationMethod: POST } }
  second: *plain
changes:
  - { integrationResponseKey: $default, contentHandlingStrategy: CONVERT_TO_TEXT }
  - { responseTemplates: { ok: "{}" }, templateSelectionExpression: ok }
drifts:
  - { integrationResponseKey: /400/ }
immutable: { integrationId: "${second.id}" }
replaced: true
importFields: [apiId, integrationId]
