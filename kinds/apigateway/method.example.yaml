apiVersion: apigateway.aws.upbound.io/v1beta1
kind: Method
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    restApiIdRef: { name: api }
    resourceIdRef: { name: resource }
    httpMethod: GET
    authorization: NONE
    requestParameters: { method.request.querystring.colour: false, method.request.header.X-Shop: false }
---
needs:
  api: apigateway/rest_api
  resource: apigateway/resource
  authorizer: apigateway/authorizer
  validator: apigateway/request_validator
  model: apigateway/model
changes:
  - { authorization: AWS_IAM, apiKeyRequired: true, operationName: ListToys, requestValidatorId: "${validator.id}" }
  - requestParameters: { method.request.querystring.colour: true, method.request.header.X-Shop: null, method.request.querystring.size: false }
    requestModels: { application/json: "${model.name}" }
  - { authorization: COGNITO_USER_POOLS, authorizerId: "${authorizer.id}", authorizationScopes: [toys/read, toys/list] }
  - authorizationScopes: [toys/read, toys/all]
drifts:
  - { authorization: NONE, apiKeyRequired: false }
immutable: { httpMethod: POST }
replaced: true
