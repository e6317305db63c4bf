apiVersion: route53.aws.upbound.io/v1beta1
kind: ZoneAssociation
metadata:
  name: example
spec:
  forProvider:
    zoneIdRef: { name: zone }
    vpcIdRef: { name: second }
---
needs:
  first: ec2/vpc
  second: ec2/vpc
  third: ec2/vpc
  zone: { example: route53/zone, with: { vpc: [{ vpcId: "${first.id}" }] } }
immutable: { vpcId: "${third.id}" }
replaced: true
importName: "{name}:us-east-1"
listed: false
