apiVersion: ec2.aws.upbound.io/v1beta1
kind: EBSSnapshot
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    volumeIdRef: { name: disk }
    description: Before the upgrade
---
needs:
  disk: ec2/ebs_volume
changes:
  - storageTier: archive
  - { storageTier: standard, permanentRestore: true }
drifts:
  - storageTier: archive
immutable: { description: After the upgrade }
skip:
  namesake: Two can exist side by side
