apiVersion: amp.aws.upbound.io/v1beta2
kind: Workspace
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    alias: production
---
changes:
  - alias: staging
  - loggingConfiguration: { logGroupArn: "arn:aws:logs:us-east-1:123456789012:log-group:rules:*" }
  - loggingConfiguration: { logGroupArn: "arn:aws:logs:us-east-1:123456789012:log-group:alerts:*" }
drifts:
  - alias: stray
samples:
  - values: { loggingConfiguration: { logGroupArn: "arn:aws:logs:us-east-1:123456789012:log-group:rules:*" } }
notCleared:
  alias: AWS cannot remove it
skip:
  namesake: Two can exist side by side
