apiVersion: ec2.aws.upbound.io/v1beta1
kind: EgressOnlyInternetGateway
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
immutable: { vpcId: "${vpc2.id}" }
skip:
  namesake: It has no name, and AWS refuses a second in one VPC
