apiVersion: apigateway.aws.upbound.io/v1beta1
kind: UsagePlanKey
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    usagePlanIdRef: { name: plan }
    keyIdRef: { name: key }
    keyType: API_KEY
---
needs:
  plan: { example: apigateway/usage_plan, with: { apiStages: null } }
  key: apigateway/api_key
  other: { example: apigateway/api_key, with: { name: other } }
immutable: { keyId: "${other.id}" }
replaced: true
importFields: [usagePlanId]
