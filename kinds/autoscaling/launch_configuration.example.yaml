apiVersion: autoscaling.aws.upbound.io/v1beta2
kind: LaunchConfiguration
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    imageId: ami-03cf127a
    instanceType: t3.micro
    userData: "#!/bin/sh\necho hello\n"
    metadataOptions: { httpEndpoint: enabled, httpTokens: required, httpPutResponseHopLimit: 2 }
---
start:
  rootBlockDevice: { volumeSize: 30, volumeType: gp3, encrypted: true }
  ebsBlockDevice: [{ deviceName: /dev/sdf, volumeSize: 100, volumeType: gp3, iops: 4000, throughput: 250,
      deleteOnTermination: false }]
  ephemeralBlockDevice: [{ deviceName: /dev/sdb, virtualName: ephemeral0 }]
immutable: { instanceType: t3.large }
notShown:
  userData: The status has its hash
