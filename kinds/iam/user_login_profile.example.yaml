apiVersion: iam.aws.upbound.io/v1beta1
kind: UserLoginProfile
metadata:
  name: example
spec:
  forProvider:
    userRef: { name: robot }
    passwordLength: 24
    passwordResetRequired: true
---
needs:
  robot: iam/user
changes:
  - passwordResetRequired: false
immutable: { user: another }
