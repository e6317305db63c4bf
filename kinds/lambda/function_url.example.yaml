apiVersion: lambda.aws.upbound.io/v1beta2
kind: FunctionURL
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    functionNameRef: { name: function }
    authorizationType: AWS_IAM
---
needs:
  function:
    example: lambda/function
    with: { packageType: Image, imageUri: "123456789012.dkr.ecr.us-east-1.amazonaws.com/hello:1", s3Bucket: null,
        s3Key: null, runtime: null, handler: null }
changes:
  - { authorizationType: NONE, invokeMode: RESPONSE_STREAM }
drifts:
  - authorizationType: AWS_IAM
immutable: { functionName: other }
samples:
  - values:
      cors: { allowOrigins: ["https://example.com"], allowMethods: [GET], allowHeaders: [date], exposeHeaders: [etag],
          allowCredentials: true, maxAge: 600 }
