apiVersion: apigatewayv2.aws.upbound.io/v1beta2
kind: Integration
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    apiIdRef: { name: api }
    integrationType: HTTP_PROXY
    integrationMethod: ANY
    integrationUri: https://example.com/shop
---
needs:
  api: apigatewayv2/api
  other: apigatewayv2/api
  socket: { example: apigatewayv2/api, with: { protocolType: WEBSOCKET, routeSelectionExpression: $request.body.action } }
changes:
  - { integrationUri: "https://example.com/store", integrationMethod: GET, timeoutMilliseconds: 5000, description: Store }
  - requestParameters: { "append:header.a": $context.requestId, "remove:header.b": "''" }
    responseParameters:
      - { statusCode: "500", mappings: { "overwrite:statuscode": "503", "append:header.a": b } }
      - { statusCode: "404", mappings: { "overwrite:statuscode": "403" } }
  - requestParameters: { "remove:header.b": null }
    responseParameters: [{ statusCode: "500", mappings: { "overwrite:statuscode": "502" } }]
drifts:
  - { integrationUri: "https://example.org/", requestParameters: { "append:header.c": d } }
immutable: { apiId: "${other.id}" }
replaced: true
samples:
  - values:
      connectionType: VPC_LINK
      connectionId: abc123
      tlsConfig: { serverNameToVerify: shop.example.com }
      responseParameters: [{ statusCode: "500", mappings: { "overwrite:statuscode": "503" } }]
  - made: &function { integrationType: AWS_PROXY, integrationMethod: null,
        integrationUri: "arn:aws:lambda:us-east-1:123456789012:function:shop" }
    values: { payloadFormatVersion: "2.0", credentialsArn: "arn:aws:iam::123456789012:role/gateway" }
  - made: { apiId: "${socket.id}", integrationType: MOCK, integrationMethod: null, integrationUri: null }
    values: { contentHandlingStrategy: CONVERT_TO_TEXT, passthroughBehavior: NEVER, templateSelectionExpression: \$default,
        requestTemplates: { $default: '{"statusCode": 200}' } }
notCleared:
  integrationUri integrationMethod: The types that have them need them
skip:
  namesake: Two can exist side by side
importFields: [apiId]
