apiVersion: lambda.aws.upbound.io/v1beta1
kind: LayerVersion
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    layerName: tools
    s3Bucket: releases
    s3Key: tools-1.zip
    compatibleRuntimes: [python3.12]
---
start: { description: Shared tools., licenseInfo: MIT, compatibleArchitectures: [arm64] }
immutable: { description: Other tools. }
replaced: true
skip:
  namesake: Two can exist side by side
