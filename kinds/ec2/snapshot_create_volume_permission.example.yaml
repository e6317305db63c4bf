apiVersion: ec2.aws.upbound.io/v1beta1
kind: SnapshotCreateVolumePermission
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    snapshotIdRef: { name: backup }
    accountId: "111122223333"
---
needs:
  backup: ec2/ebs_snapshot
immutable: { accountId: "444455556666" }
replaced: true
