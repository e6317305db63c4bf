apiVersion: lambda.aws.upbound.io/v1beta1
kind: ProvisionedConcurrencyConfig
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    functionName: function
    qualifier: live
    provisionedConcurrentExecutions: 1
---
needs:
  function: { example: lambda/function, with: { publish: true } }
  live: lambda/alias
changes:
  - provisionedConcurrentExecutions: 3
drifts:
  - provisionedConcurrentExecutions: 2
immutable: { qualifier: "1" }
replaced: true
