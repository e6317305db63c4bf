apiVersion: route53.aws.upbound.io/v1beta1
kind: VPCAssociationAuthorization
metadata:
  name: example
spec:
  forProvider:
    zoneIdRef: { name: zone }
    vpcId: vpc-0123456789abcdef0
    vpcRegion: eu-west-1
---
needs:
  vpc: ec2/vpc
  zone: { example: route53/zone, with: { vpc: [{ vpcId: "${vpc.id}" }] } }
immutable: { vpcId: vpc-0123456789abcdef1 }
replaced: true
