apiVersion: ssm.aws.upbound.io/v1beta2
kind: ResourceDataSync
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    s3Destination: { bucketName: inventory, region: us-east-1, prefix: machines }
---
immutable: { s3Destination: { prefix: other } }
