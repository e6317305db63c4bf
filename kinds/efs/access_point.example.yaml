apiVersion: efs.aws.upbound.io/v1beta2
kind: AccessPoint
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    fileSystemIdRef: { name: files }
    posixUser: { uid: 1000, gid: 1000, secondaryGids: [20, 30] }
    rootDirectory:
      path: /web
      creationInfo: { ownerUid: 1000, ownerGid: 1000, permissions: "0750" }
---
needs:
  files: efs/file_system
immutable: { rootDirectory: { path: /mail } }
skip:
  namesake: Two can exist side by side
