apiVersion: ec2.aws.upbound.io/v1beta1
kind: Tag
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    resourceId: ${vpc.Vpc.VpcId}
    key: karpenter.sh/discovery
    value: platform
---
needs:
  vpc: { call: "ec2:CreateVpc", with: { CidrBlock: 10.0.0.0/16 } }
changes:
  - value: ""
  - value: batch
drifts:
  - value: other
immutable: { key: "team,a" }
replaced: true
listed: false
