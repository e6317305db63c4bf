apiVersion: iam.aws.upbound.io/v1beta1
kind: ServiceSpecificCredential
metadata:
  name: example
spec:
  forProvider:
    serviceName: codecommit.amazonaws.com
    userNameRef: { name: robot }
    status: Inactive
---
needs:
  robot: iam/user
  neighbour: iam/service_specific_credential
changes:
  - status: Active
drifts:
  - status: Inactive
immutable: { userName: another }
listed: false
skip:
  namesake: Two can exist side by side
