apiVersion: lambda.aws.upbound.io/v1beta1
kind: LayerVersionPermission
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    layerNameRef: { name: layer }
    versionNumberRef: { name: layer }
    statementId: partner
    action: lambda:GetLayerVersion
    principal: "210987654321"
---
needs:
  layer: lambda/layer_version
  second: { example: lambda/layer_version, with: { s3Key: tools-2.zip } }
start: { principal: "*", organizationId: o-0123456789 }
immutable: { versionNumber: 2 }
replaced: true
