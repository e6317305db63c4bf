apiVersion: iam.aws.upbound.io/v1beta1
kind: AccountPasswordPolicy
metadata:
  name: example
spec:
  forProvider:
    minimumPasswordLength: 14
    requireNumbers: true
---
changes:
  - { maxPasswordAge: 90, hardExpiry: true, passwordReusePrevention: 5, requireNumbers: false, requireSymbols: true }
  - { maxPasswordAge: 0, passwordReusePrevention: 0, requireLowercaseCharacters: true, requireUppercaseCharacters: true }
drifts:
  - minimumPasswordLength: 8
skip:
  namesake: An account's setting needs no proof
