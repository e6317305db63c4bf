apiVersion: rds.aws.upbound.io/v1beta1
kind: DBSnapshotCopy
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    sourceDbSnapshotIdentifierRef: { name: nightly }
    targetDbSnapshotIdentifier: archive
---
needs:
  nightly: rds/snapshot
changes:
  - sharedAccounts: ["111111111111"]
drifts:
  - sharedAccounts: ["444444444444"]
immutable: { targetDbSnapshotIdentifier: vault }
listed: false
