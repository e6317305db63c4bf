apiVersion: apigateway.aws.upbound.io/v1beta1
kind: BasePathMapping
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    domainNameRef: { name: domain }
    basePath: pets
    apiIdRef: { name: api }
    stageNameRef: { name: stage }
---
needs:
  domain: apigateway/domain_name
  api: apigateway/rest_api
  stage: apigateway/stage
  other: apigateway/rest_api
changes:
  - { apiId: "${other.id}", stageName: null }
  - { apiId: "${api.id}", stageName: live }
drifts:
  - stageName: ""
immutable: { basePath: animals }
replaced: true
