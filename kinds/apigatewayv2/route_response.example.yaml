apiVersion: apigatewayv2.aws.upbound.io/v1beta1
kind: RouteResponse
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    apiIdRef: { name: api }
    routeIdRef: { name: route }
    routeResponseKey: $default
---
needs:
  api: { example: apigatewayv2/api, with: { protocolType: WEBSOCKET, routeSelectionExpression: $request.body.action } }
  route: { example: apigatewayv2/route, with: { routeKey: send, targetRef: null } }
  second: { example: apigatewayv2/route, with: { routeKey: join, targetRef: null } }
changes:
  - { responseModels: { ok: Message }, modelSelectionExpression: ok }
drifts:
  - { modelSelectionExpression: other }
immutable: { routeId: "${second.id}" }
replaced: true
importFields: [apiId, routeId]
notChanged:
  routeResponseKey: AWS takes only one
