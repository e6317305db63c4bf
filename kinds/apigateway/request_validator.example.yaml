apiVersion: apigateway.aws.upbound.io/v1beta1
kind: RequestValidator
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    restApiIdRef: { name: api }
    name: bodies
    validateRequestBody: true
---
needs:
  api: apigateway/rest_api
  other: apigateway/rest_api
changes:
  - { name: parameters, validateRequestBody: false, validateRequestParameters: true }
drifts:
  - validateRequestParameters: false
immutable: { restApiId: "${other.id}" }
replaced: true
importFields: [restApiId]
