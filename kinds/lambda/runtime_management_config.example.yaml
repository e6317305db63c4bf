apiVersion: lambda.aws.upbound.io/v1beta1
kind: RuntimeManagementConfig
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    functionNameRef: { name: function }
    updateRuntimeOn: FunctionUpdate
---
needs:
  function: lambda/function
changes:
  - updateRuntimeOn: Manual
    runtimeVersionArn: &pinned arn:aws:lambda:us-east-1::runtime:0cdcfbdefbc5e7d3343f73c2e2dd3cba
drifts:
  - { updateRuntimeOn: Auto, runtimeVersionArn: null }
immutable: { functionName: other }
samples:
  - { values: { updateRuntimeOn: Manual, runtimeVersionArn: *pinned }, together: true }
remains: A function always has one
skip:
  namesake: A parent's setting needs no proof
