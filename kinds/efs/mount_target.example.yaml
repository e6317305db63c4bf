apiVersion: efs.aws.upbound.io/v1beta1
kind: MountTarget
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    fileSystemIdRef: { name: files }
    subnetIdRef: { name: subnet }
    securityGroupsRefs: [{ name: nfs }]
---
needs:
  vpc: ec2/vpc
  files: efs/file_system
  subnet: ec2/subnet
  nfs: { example: ec2/security_group, with: { name: nfs } }
  admins: { example: ec2/security_group, with: { name: admins } }
start:
  ipAddress: 10.0.1.50
changes:
  - securityGroups: ["${nfs.id}", "${admins.id}"]
drifts:
  - securityGroups: ["${admins.id}"]
immutable: { ipAddress: 10.0.1.60 }
