apiVersion: ec2.aws.upbound.io/v1beta1
kind: NetworkACL
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: { name: vpc }
---
needs:
  vpc: ec2/vpc
  vpc2: ec2/vpc
  a: ec2/subnet
  b: { example: ec2/subnet, with: { cidrBlock: 10.0.2.0/24 } }
changes:
  - subnetIds: ["${a.id}", "${b.id}"]
  - subnetIds: ["${b.id}"]
drifts:
  - subnetIds: ["${a.id}"]
immutable: { vpcId: "${vpc2.id}" }
skip:
  namesake: Two can exist side by side
