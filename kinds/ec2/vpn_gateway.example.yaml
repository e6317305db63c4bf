apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPNGateway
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
start: { amazonSideAsn: "64600" }
changes:
  - vpcId: ${vpc2.id}
drifts:
  - vpcId: ${vpc.id}
immutable: { amazonSideAsn: "64601" }
skip:
  namesake: Two can exist side by side
