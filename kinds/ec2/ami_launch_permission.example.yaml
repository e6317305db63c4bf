apiVersion: ec2.aws.upbound.io/v1beta1
kind: AMILaunchPermission
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    imageIdRef: { name: image }
    accountId: "111122223333"
---
needs:
  image: { example: ec2/ami, with: { rootDeviceName: null, virtualizationType: null, ebsBlockDevice: null } }
immutable: { accountId: "444455556666" }
replaced: true
