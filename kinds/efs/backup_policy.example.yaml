apiVersion: efs.aws.upbound.io/v1beta2
kind: BackupPolicy
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    fileSystemIdRef: { name: files }
    backupPolicy: { status: ENABLED }
---
needs:
  files: efs/file_system
changes:
  - backupPolicy: { status: DISABLED }
  - backupPolicy: { status: ENABLED }
drifts:
  - backupPolicy: { status: DISABLED }
remains: A file system keeps the setting, switched off
skip:
  namesake: A parent's setting needs no proof
