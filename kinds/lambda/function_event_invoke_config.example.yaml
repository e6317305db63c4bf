apiVersion: lambda.aws.upbound.io/v1beta2
kind: FunctionEventInvokeConfig
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    functionName: function
    maximumRetryAttempts: 0
---
needs:
  function: lambda/function
  other: lambda/function
  queue: sqs/queue
changes:
  - { maximumRetryAttempts: 1, maximumEventAgeInSeconds: 300 }
drifts:
  - maximumRetryAttempts: 2
immutable: { functionName: other }
replaced: true
samples:
  - values: { destinationConfig: { onSuccess: { destination: "${queue.arn}" },
      onFailure: { destination: "${queue.arn}" } } }
