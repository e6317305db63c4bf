apiVersion: s3.aws.upbound.io/v1beta1
kind: DirectoryBucket
metadata:
  name: example--use1-az4--x-s3
spec:
  forProvider:
    region: us-east-1
    location: [{ name: use1-az4 }]
    forceDestroy: true
---
start: { type: Directory, dataRedundancy: SingleAvailabilityZone }
immutable: { dataRedundancy: SingleLocalZone }
