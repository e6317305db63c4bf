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
  function: &image
    example: lambda/function
    with: { packageType: Image, imageUri: "123456789012.dkr.ecr.us-east-1.amazonaws.com/hello:1", s3Bucket: null,
        s3Key: null, runtime: null, handler: null }
  other: *image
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
