apiVersion: apigateway.aws.upbound.io/v1beta1
kind: Authorizer
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    restApiIdRef: { name: api }
    name: tokens
    authorizerUri: arn:aws:apigateway:us-east-1:lambda:path/2015-03-31/functions/arn:aws:lambda:us-east-1:123456789012:function:check/invocations
---
needs:
  api: apigateway/rest_api
  other: apigateway/rest_api
changes:
  - name: requests
    type: REQUEST
    identitySource: method.request.header.X-Caller
    authorizerUri: arn:aws:apigateway:us-east-1:lambda:path/2015-03-31/functions/arn:aws:lambda:us-east-1:123456789012:function:look/invocations
    authorizerCredentials: arn:aws:iam::123456789012:role/invoker
    authorizerResultTtlInSeconds: 60
    identityValidationExpression: ^x-[a-z]+
drifts:
  - authorizerResultTtlInSeconds: 3600
samples:
  - made: { type: COGNITO_USER_POOLS, authorizerUri: null, providerArns: ["arn:aws:cognito-idp:us-east-1:123456789012:userpool/us-east-1_a"] }
    values: { providerArns: ["arn:aws:cognito-idp:us-east-1:123456789012:userpool/us-east-1_b"] }
    kept: [providerArns]
notCleared:
  authorizerUri providerArns: Each type needs one of them
immutable: { restApiId: "${other.id}" }
replaced: true
importFields: [restApiId]
