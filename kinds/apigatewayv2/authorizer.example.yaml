apiVersion: apigatewayv2.aws.upbound.io/v1beta2
kind: Authorizer
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    apiIdRef: { name: api }
    name: customers
    authorizerType: JWT
    identitySources: [$request.header.Authorization]
    jwtConfiguration: { issuer: "https://login.example.com", audience: [shop] }
---
needs:
  api: apigatewayv2/api
  other: apigatewayv2/api
changes:
  - { name: staff, identitySources: [$request.querystring.token] }
  - jwtConfiguration: { issuer: "https://staff.example.com", audience: [shop, store] }
  - &function
    authorizerType: REQUEST
    jwtConfiguration: null
    authorizerUri: arn:aws:apigateway:us-east-1:lambda:path/2015-03-31/functions/arn:aws:lambda:us-east-1:123456789012:function:check/invocations
    authorizerPayloadFormatVersion: "2.0"
    authorizerResultTtlInSeconds: 0
  - authorizerResultTtlInSeconds: 60
drifts:
  - { authorizerResultTtlInSeconds: 3600 }
immutable: { apiId: "${other.id}" }
replaced: true
samples:
  - made: *function
    values: { enableSimpleResponses: true, authorizerCredentialsArn: "arn:aws:iam::123456789012:role/gateway",
        identitySources: [$request.header.Token] }
notCleared:
  jwtConfiguration* authorizerUri authorizerPayloadFormatVersion: Its type needs it, so the changes remove it with that
importFields: [apiId]
