apiVersion: apigatewayv2.aws.upbound.io/v1beta1
kind: APIMapping
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    domainNameRef: { name: domain }
    apiIdRef: { name: api }
    stageRef: { name: live }
---
needs:
  api: apigatewayv2/api
  other: apigatewayv2/api
  live: apigatewayv2/stage
  beta: { example: apigatewayv2/stage, with: { apiIdRef: { name: other } } }
  domain: apigatewayv2/domain_name
  second: apigatewayv2/domain_name
changes:
  - apiMappingKey: v1
  - { apiId: "${other.id}", stage: beta }
drifts:
  - apiMappingKey: v2
immutable: { domainName: second }
replaced: true
importFields: [domainName]
