apiVersion: apigateway.aws.upbound.io/v1beta1
kind: Account
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    cloudwatchRoleArnRef: { name: logger }
---
needs:
  logger: iam/role
  other: iam/role
changes:
  - cloudwatchRoleArn: ${other.arn}
drifts:
  - cloudwatchRoleArn: ${logger.arn}
remains: A region always has these settings
skip:
  namesake: An account's setting needs no proof
