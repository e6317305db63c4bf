apiVersion: lambda.aws.upbound.io/v1beta1
kind: Invocation
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    functionNameRef: { name: function }
    input: '{"migrate": 1}'
---
needs:
  function: lambda/function
changes:
  - input: '{"migrate": 2}'
  - triggers: { release: "7" }
  - tenantId: shop
immutable: { functionName: other }
replaced: true
importFields: [functionName]
listed: false
remains: AWS keeps nothing
skip:
  namesake: Two can exist side by side
  replace: The old one remains. test_lambda.py moves it to another function
