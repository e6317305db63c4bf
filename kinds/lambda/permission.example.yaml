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
  function: lambda/function
start: { sourceArn: "arn:aws:events:us-east-1:123456789012:rule/*", sourceAccount: "123456789012" }
immutable: { statementId: rules }
replaced: true
importFields: [functionName]
