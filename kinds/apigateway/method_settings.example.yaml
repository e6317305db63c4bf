apiVersion: apigateway.aws.upbound.io/v1beta2
kind: MethodSettings
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    restApiIdRef: { name: api }
    stageNameRef: { name: stage }
    methodPath: "*/*"
    settings: { metricsEnabled: true }
---
needs:
  api: apigateway/rest_api
  stage: apigateway/stage
  logging: apigateway/account
changes:
  - settings: { metricsEnabled: false, loggingLevel: INFO, dataTraceEnabled: true }
  - settings:
      cachingEnabled: true
      cacheTtlInSeconds: 60
      cacheDataEncrypted: true
      requireAuthorizationForCacheControl: false
      unauthorizedCacheControlHeaderStrategy: FAIL_WITH_403
drifts:
  - settings: { loggingLevel: "OFF" }
samples:
  - values: { settings: { throttlingBurstLimit: 20, throttlingRateLimit: 2.5 } }
immutable: { methodPath: pets/GET }
replaced: true
