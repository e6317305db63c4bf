apiVersion: apigateway.aws.upbound.io/v1beta1
kind: MethodResponse
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    restApiIdRef: { name: api }
    resourceIdRef: { name: resource }
    httpMethodRef: { name: method }
    statusCode: "200"
    responseParameters: { method.response.header.X-Count: false }
---
needs:
  api: apigateway/rest_api
  resource: apigateway/resource
  method: apigateway/method
  model: apigateway/model
changes:
  - responseParameters: { method.response.header.X-Count: true, method.response.header.ETag: false }
    responseModels: { application/json: "${model.name}" }
drifts:
  - responseParameters: { method.response.header.ETag: null }
immutable: { statusCode: "404" }
replaced: true
