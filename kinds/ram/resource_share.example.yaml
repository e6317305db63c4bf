apiVersion: ram.aws.upbound.io/v1beta1
kind: ResourceShare
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: network
    allowExternalPrincipals: true
---
start:
  permissionArns: ["arn:aws:ram::aws:permission/AWSRAMDefaultPermissionSubnet"]
  resourceShareConfiguration: { retainSharingOnAccountLeaveOrganization: true }
changes:
  - { name: subnets, allowExternalPrincipals: false }
drifts:
  - allowExternalPrincipals: true
immutable: { resourceShareConfiguration: { retainSharingOnAccountLeaveOrganization: false } }
skip:
  namesake: Two can exist side by side
