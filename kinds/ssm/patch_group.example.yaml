apiVersion: ssm.aws.upbound.io/v1beta1
kind: PatchGroup
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    patchGroup: web
    baselineIdRef: { name: servers }
---
needs:
  servers: ssm/patch_baseline
  stricter: ssm/patch_baseline
immutable: { baselineId: "${stricter.id}" }
replaced: true
