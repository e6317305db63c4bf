apiVersion: lambda.aws.upbound.io/v1beta1
kind: Permission
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    functionNameRef: { name: function }
    statementId: events
    action: lambda:InvokeFunction
    principal: events.amazonaws.com
---
needs:
  function:
    example: lambda/function
    with: { packageType: Image, imageUri: "123456789012.dkr.ecr.us-east-1.amazonaws.com/hello:1", s3Bucket: null,
        s3Key: null, runtime: null, handler: null }
start: { sourceArn: "arn:aws:events:us-east-1:123456789012:rule/*", sourceAccount: "123456789012" }
immutable: { statementId: rules }
replaced: true
importFields: [functionName]
