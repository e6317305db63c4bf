apiVersion: ec2.aws.upbound.io/v1beta1
kind: NetworkInterfaceSgAttachment
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    networkInterfaceId: ${interface.id}
    securityGroupIdRef: { name: web }
---
needs:
  vpc: ec2/vpc
  subnet: ec2/subnet
  interface: ec2/network_interface
  web: ec2/security_group
  mail: { example: ec2/security_group, with: { name: mail } }
immutable: { securityGroupId: "${mail.id}" }
replaced: true
