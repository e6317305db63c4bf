apiVersion: apigatewayv2.aws.upbound.io/v1beta1
kind: VPCLink
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: shop
    subnetIdRefs: [{ name: subnet }]
    securityGroupIdRefs: [{ name: group }]
---
needs:
  subnet: ec2/subnet
  group: ec2/security_group
changes:
  - name: store
drifts:
  - name: stray
immutable: { subnetIds: [subnet-0123456789abcdef0] }
skip:
  namesake: Two can exist side by side
