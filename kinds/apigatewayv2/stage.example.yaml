apiVersion: apigatewayv2.aws.upbound.io/v1beta2
kind: Stage
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    apiIdRef: { name: api }
    autoDeploy: true
---
needs:
  api: { example: apigatewayv2/api, with: { protocolType: WEBSOCKET, routeSelectionExpression: $request.body.action } }
  route: { example: apigatewayv2/route, with: { routeKey: send, targetRef: null } }
  deployment: apigatewayv2/deployment
changes:
  - { autoDeploy: false, deploymentId: "${deployment.id}", description: Live, clientCertificateId: abc123 }
  - stageVariables: { colour: blue, size: large }
  - stageVariables: { colour: green, size: null }
  - defaultRouteSettings: { throttlingRateLimit: 10.5, throttlingBurstLimit: 20, loggingLevel: INFO }
  - routeSettings: [{ routeKey: send, throttlingRateLimit: 1, loggingLevel: ERROR }]
drifts:
  - { stageVariables: { stray: "yes" }, routeSettings: [] }
samples:
  - values:
      accessLogSettings: { destinationArn: "arn:aws:logs:us-east-1:123456789012:log-group:api", format: $context.requestId }
      defaultRouteSettings: { detailedMetricsEnabled: true, dataTraceEnabled: true }
      routeSettings:
        - { routeKey: send, throttlingRateLimit: 5, throttlingBurstLimit: 9, detailedMetricsEnabled: true,
            dataTraceEnabled: true }
importFields: [apiId]
