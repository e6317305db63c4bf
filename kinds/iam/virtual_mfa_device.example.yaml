apiVersion: iam.aws.upbound.io/v1beta1
kind: VirtualMfaDevice
metadata:
  name: example
spec:
  forProvider:
    virtualMfaDeviceName: phone
    path: /team/
---
immutable: { virtualMfaDeviceName: tablet }
