apiVersion: ec2.aws.upbound.io/v1beta1
kind: AMI
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: server
    virtualizationType: hvm
    rootDeviceName: /dev/xvda
    ebsBlockDevice:
      - { deviceName: /dev/xvda, snapshotIdRef: { name: backup } }
---
needs:
  backup: ec2/ebs_snapshot
start:
  architecture: arm64
  bootMode: uefi
  uefiData: QU1aTlVFRkk=
  imdsSupport: v2.0
  enaSupport: true
  deprecationTime: "2099-01-31T12:00:00Z"
  ebsBlockDevice:
    - { deviceName: /dev/xvda, snapshotId: "${backup.id}", volumeType: gp3, volumeSize: 20, encrypted: true }
    - { deviceName: /dev/sdf, volumeSize: 50, deleteOnTermination: false }
  ephemeralBlockDevice: [{ deviceName: /dev/sdb, virtualName: ephemeral0 }]
changes:
  - { description: The web server, deprecationTime: "2099-06-30T12:00:00Z" }
drifts:
  - description: Something else
immutable: { architecture: x86_64 }
