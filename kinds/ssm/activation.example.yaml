apiVersion: ssm.aws.upbound.io/v1beta1
kind: Activation
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    iamRoleRef: { name: machines }
    name: branch
    description: The branch office
    registrationLimit: 5
---
needs:
  machines: iam/role
immutable: { registrationLimit: 6 }
skip:
  change: Nothing can be changed, tags included
  drift: The same
  namesake: Two can exist side by side
