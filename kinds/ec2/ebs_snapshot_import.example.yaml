apiVersion: ec2.aws.upbound.io/v1beta2
kind: EBSSnapshotImport
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    diskContainer:
      format: VMDK
      userBucket: { s3Bucket: images, s3Key: server.vmdk }
---
start:
  clientData: { comment: From the old data centre, uploadStart: "2030-01-31T12:00:00Z", uploadSize: 1.5 }
  roleName: importer
  encrypted: false
changes:
  - storageTier: archive
  - { storageTier: standard, permanentRestore: true }
drifts:
  - storageTier: archive
immutable: { encrypted: true }
listed: false
skip:
  namesake: Two can exist side by side
