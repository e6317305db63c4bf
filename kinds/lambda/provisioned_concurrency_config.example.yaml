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
  function:
    example: lambda/function
    with: { packageType: Image, imageUri: "123456789012.dkr.ecr.us-east-1.amazonaws.com/hello:1", s3Bucket: null,
        s3Key: null, runtime: null, handler: null, publish: true }
  live: lambda/alias
changes:
  - provisionedConcurrentExecutions: 3
drifts:
  - provisionedConcurrentExecutions: 2
immutable: { qualifier: "1" }
replaced: true
