apiVersion: apigateway.aws.upbound.io/v1beta2
kind: Integration
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    restApiIdRef: { name: api }
    resourceIdRef: { name: resource }
    httpMethodRef: { name: method }
    type: HTTP
    integrationHttpMethod: GET
    uri: https://shop.example.com/toys
---
needs:
  api: apigateway/rest_api
  resource: apigateway/resource
  method: apigateway/method
  post: { example: apigateway/method, with: { httpMethod: POST } }
changes:
  - { integrationHttpMethod: POST, uri: "https://shop.example.com/search", timeoutMilliseconds: 5000, passthroughBehavior: NEVER }
  - requestParameters: { integration.request.querystring.c: method.request.querystring.colour }
    requestTemplates: { application/json: $input.body, text/plain: "" }
    cacheKeyParameters: [method.request.querystring.colour]
    cacheNamespace: toys
    contentHandling: CONVERT_TO_TEXT
  - requestTemplates: { application/json: $input.path('$.toy'), text/plain: null }
    cacheKeyParameters: [method.request.header.X-Shop]
  - connectionType: VPC_LINK
    connectionId: abc123
    integrationTarget: arn:aws:elasticloadbalancing:us-east-1:123456789012:loadbalancer/app/shop/0123456789abcdef
    responseTransferMode: STREAM
drifts:
  - uri: https://elsewhere.example.com
samples:
  - values: { tlsConfig: { insecureSkipVerification: true } }
notCleared:
  uri: Only a mock is without one
immutable: { httpMethod: POST }
replaced: true
