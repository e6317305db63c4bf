apiVersion: iam.aws.upbound.io/v1beta1
kind: GroupPolicyAttachment
metadata:
  name: example
spec:
  forProvider:
    groupRef: { name: readers }
    policyArn: arn:aws:iam::aws:policy/ReadOnlyAccess
---
needs:
  readers: iam/group
immutable: { policyArn: "arn:aws:iam::aws:policy/service-role/AWSLambdaBasicExecutionRole" }
replaced: true
