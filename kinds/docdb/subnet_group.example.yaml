apiVersion: docdb.aws.upbound.io/v1beta1
kind: SubnetGroup
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    description: Private
    subnetIdsRefs: [{ name: a }, { name: b }]
---
needs:
  vpc: ec2/vpc
  a: { example: ec2/subnet, with: { cidrBlock: 10.0.0.0/24, availabilityZone: us-east-1a } }
  b: { example: ec2/subnet, with: { cidrBlock: 10.0.1.0/24, availabilityZone: us-east-1b } }
  c: { example: ec2/subnet, with: { cidrBlock: 10.0.2.0/24, availabilityZone: us-east-1c } }
changes:
  - description: Databases
  - subnetIds: ["${b.id}", "${c.id}"]
drifts:
  - subnetIds: ["${a.id}", "${b.id}", "${c.id}"]
listed: false
