apiVersion: apigatewayv2.aws.upbound.io/v1beta2
kind: API
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: shop
    protocolType: HTTP
---
start: { target: "https://example.com/shop" }
changes:
  - { name: store, description: The shop, version: "2", ipAddressType: dualstack, disableExecuteApiEndpoint: true }
  - { target: "https://example.com/store", routeKey: GET /, credentialsArn: "arn:aws:iam::123456789012:role/gateway" }
  - body: '{"openapi": "3.0.1", "info": {"title": "other", "version": "3"}, "paths": {}}'
drifts:
  - { name: stray, disableExecuteApiEndpoint: false }
immutable: { protocolType: WEBSOCKET }
samples:
  - values:
      corsConfiguration: { allowOrigins: ["https://example.com"], allowMethods: [GET], allowHeaders: [authorization],
          exposeHeaders: [etag], allowCredentials: true, maxAge: 600 }
  - made: { protocolType: WEBSOCKET, routeSelectionExpression: $request.body.action, target: null }
    values: { apiKeySelectionExpression: $context.authorizer.usageIdentifierKey, routeSelectionExpression: $request.body.to }
    kept: [routeSelectionExpression]
notCleared:
  routeSelectionExpression: A WebSocket API needs it, and an HTTP API takes only the default
skip:
  namesake: Two can exist side by side
