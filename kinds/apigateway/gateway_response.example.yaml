apiVersion: apigateway.aws.upbound.io/v1beta1
kind: GatewayResponse
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    restApiIdRef: { name: api }
    responseType: UNAUTHORIZED
    statusCode: "401"
    responseParameters: { gatewayresponse.header.WWW-Authenticate: "'Basic'" }
---
needs:
  api: apigateway/rest_api
changes:
  - statusCode: "404"
  - responseTemplates: { application/json: '{"error": "Who are you?"}' }
  - responseParameters: { gatewayresponse.header.WWW-Authenticate: "'Bearer'" }
drifts:
  - statusCode: "403"
immutable: { responseType: ACCESS_DENIED }
replaced: true
