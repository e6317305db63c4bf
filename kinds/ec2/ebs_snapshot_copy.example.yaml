apiVersion: ec2.aws.upbound.io/v1beta1
kind: EBSSnapshotCopy
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    sourceRegion: us-east-1
    sourceSnapshotIdRef: { name: backup }
    description: For the auditors
---
needs:
  backup: ec2/ebs_snapshot
changes:
  - storageTier: archive
  - { storageTier: standard, temporaryRestoreDays: 3 }
drifts:
  - storageTier: archive
immutable: { description: For the archive }
listed: false
skip:
  namesake: Two can exist side by side
