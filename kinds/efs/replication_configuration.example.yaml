apiVersion: efs.aws.upbound.io/v1beta2
kind: ReplicationConfiguration
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    sourceFileSystemIdRef: { name: files }
    destination: { region: us-west-2 }
---
needs:
  files: efs/file_system
start:
  destination: { availabilityZoneName: us-west-2a }
immutable: { destination: { region: eu-west-1 } }
