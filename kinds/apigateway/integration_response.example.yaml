apiVersion: apigateway.aws.upbound.io/v1beta1
kind: IntegrationResponse
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    restApiIdRef: { name: api }
    resourceIdRef: { name: resource }
    httpMethodRef: { name: method }
    statusCodeRef: { name: found }
    responseTemplates: { application/json: $input.body }
---
needs:
  api: apigateway/rest_api
  resource: apigateway/resource
  method: apigateway/method
  integration: apigateway/integration
  found: apigateway/method_response
  lost: { example: apigateway/method_response, with: { statusCode: "404" } }
changes:
  - { selectionPattern: '2\d\d', contentHandling: CONVERT_TO_TEXT }
  - responseParameters: { method.response.header.X-Count: integration.response.body.count }
    responseTemplates: { application/json: $input.json('$.toys') }
drifts:
  - selectionPattern: .*
immutable: { statusCode: "404" }
replaced: true
