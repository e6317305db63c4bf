# An instance with a data disk that outlives it. Deleting the EBSVolume takes a snapshot first.
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: archive
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.80.0.0/16
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: Subnet
metadata:
  name: archive
spec:
  forProvider:
    region: us-east-1
    availabilityZone: us-east-1a
    cidrBlock: 10.80.1.0/24
    vpcIdRef:
      name: archive
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: Instance
metadata:
  name: archive
spec:
  forProvider:
    region: us-east-1
    ami: ami-0a3c3a20c09d6f377
    instanceType: t3.micro
    subnetIdRef:
      name: archive
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: EBSVolume
metadata:
  name: archive
spec:
  forProvider:
    region: us-east-1
    availabilityZone: us-east-1a
    type: gp3
    size: 50
    encrypted: true
    finalSnapshot: true
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VolumeAttachment
metadata:
  name: archive
spec:
  forProvider:
    region: us-east-1
    deviceName: /dev/sdh
    volumeIdRef:
      name: archive
    instanceIdRef:
      name: archive
