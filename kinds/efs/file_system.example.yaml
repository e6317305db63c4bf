apiVersion: efs.aws.upbound.io/v1beta2
kind: FileSystem
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    encrypted: true
---
start:
  creationToken: shared-files
changes:
  - { throughputMode: provisioned, provisionedThroughputInMibps: 10 }
  - provisionedThroughputInMibps: 20
  - throughputMode: elastic
    provisionedThroughputInMibps: null
    lifecyclePolicy:
      - transitionToIa: AFTER_30_DAYS
      - transitionToArchive: AFTER_90_DAYS
      - transitionToPrimaryStorageClass: AFTER_1_ACCESS
  - protection: { replicationOverwrite: DISABLED }
drifts:
  - lifecyclePolicy: [{ transitionToIa: AFTER_7_DAYS }]
  - protection: { replicationOverwrite: ENABLED }
immutable: { creationToken: other-files }
samples:
  - { values: { throughputMode: provisioned, provisionedThroughputInMibps: 10 }, together: true }
  - beside: { throughputMode: elastic }
    values:
      lifecyclePolicy:
        - transitionToIa: AFTER_30_DAYS
        - transitionToArchive: AFTER_90_DAYS
        - transitionToPrimaryStorageClass: AFTER_1_ACCESS
    together: true
