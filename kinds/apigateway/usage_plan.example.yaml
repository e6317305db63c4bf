apiVersion: apigateway.aws.upbound.io/v1beta2
kind: UsagePlan
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: partners
    apiStages:
      - { apiIdRef: { name: api }, stageRef: { name: stage } }
---
needs:
  api: apigateway/rest_api
  stage: apigateway/stage
  test: { example: apigateway/stage, with: { stageName: test } }
changes:
  - { name: suppliers, description: For those who sell to us, productCode: first }
  - productCode: second
  - apiStages:
      - { apiId: "${api.id}", stage: live, throttle: [{ path: /pets/GET, burstLimit: 5, rateLimit: 2.5 }] }
      - { apiId: "${api.id}", stage: test }
drifts:
  - apiStages: [{ apiId: "${api.id}", stage: live, throttle: [{ path: /pets/GET, burstLimit: 500, rateLimit: 2.5 }] }]
samples:
  - values: { throttleSettings: { burstLimit: 20, rateLimit: 10.5 }, quotaSettings: { limit: 1000, period: WEEK, offset: 2 } }
  - beside: { apiStages: null }
    values: { apiStages: [{ apiId: "${api.id}", stage: test, throttle: [{ path: /pets/GET, burstLimit: 5, rateLimit: 2.5 }] }] }
skip:
  namesake: Two can exist side by side
