# A rotating key, known as alias/orders. Deleting the object leaves two weeks in which the key can be restored.
apiVersion: kms.aws.upbound.io/v1beta1
kind: Key
metadata:
  name: orders
spec:
  forProvider:
    region: us-east-1
    description: Encrypts orders
    enableKeyRotation: true
    deletionWindowInDays: 14
---
apiVersion: kms.aws.upbound.io/v1beta1
kind: Alias
metadata:
  name: orders
spec:
  forProvider:
    region: us-east-1
    targetKeyIdRef:
      name: orders
