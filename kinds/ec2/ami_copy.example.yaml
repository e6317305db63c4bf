apiVersion: ec2.aws.upbound.io/v1beta1
kind: AMICopy
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: server-copy
    sourceAmiRegion: us-east-1
    sourceAmiIdRef: { name: image }
---
needs:
  image: ec2/ami
start: { encrypted: true }
changes:
  - { description: For the second site, deprecationTime: "2099-06-30T12:00:00Z" }
drifts:
  - description: Something else
immutable: { name: another }
listed: false
skip:
  namesake: Two can exist side by side
