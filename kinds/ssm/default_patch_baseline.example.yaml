apiVersion: ssm.aws.upbound.io/v1beta1
kind: DefaultPatchBaseline
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    operatingSystem: AMAZON_LINUX_2023
    baselineIdRef: { name: servers }
---
needs:
  servers: ssm/patch_baseline
  stricter: ssm/patch_baseline
changes:
  - baselineId: ${stricter.id}
drifts:
  - baselineId: ${servers.id}
remains: An operating system always has one
skip:
  namesake: An account's setting needs no proof
