apiVersion: apigatewayv2.aws.upbound.io/v1beta1
kind: Route
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    apiIdRef: { name: api }
    routeKey: GET /pets
    targetRef: { name: integration }
---
needs:
  api: apigatewayv2/api
  integration: apigatewayv2/integration
  authorizer: apigatewayv2/authorizer
  other: apigatewayv2/api
  socket: { example: apigatewayv2/api, with: { protocolType: WEBSOCKET, routeSelectionExpression: $request.body.action } }
start: { target: null }
changes:
  - { routeKey: "GET /pets/{id}", operationName: getPet, authorizationType: AWS_IAM }
drifts:
  - { authorizationType: NONE }
immutable: { apiId: "${other.id}" }
replaced: true
samples:
  - values: { target: "integrations/${integration.id}" }
  - values: { authorizationType: JWT, authorizerId: "${authorizer.id}", authorizationScopes: [read] }
    together: true
  - made: { apiId: "${socket.id}", routeKey: $connect }
    values:
      apiKeyRequired: true
      requestModels: { $default: Message }
      modelSelectionExpression: $request.body.action
      routeResponseSelectionExpression: $default
      requestParameter: [{ requestParameterKey: route.request.header.token, required: true }]
importFields: [apiId]
