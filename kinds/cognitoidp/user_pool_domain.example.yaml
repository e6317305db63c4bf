apiVersion: cognitoidp.aws.upbound.io/v1beta1
kind: UserPoolDomain
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    userPoolIdRef: { name: pool }
    domain: example
---
needs:
  pool: cognitoidp/user_pool
changes:
  - managedLoginVersion: 2
drifts:
  - managedLoginVersion: 1
immutable: { domain: other }
replaced: true
samples:
  - made: { domain: login.example.com, certificateArn: "arn:aws:acm:us-east-1:123456789012:certificate/first" }
    values: { certificateArn: "arn:aws:acm:us-east-1:123456789012:certificate/second" }
    kept: [certificateArn]
notCleared:
  certificateArn: A custom domain cannot be without it
