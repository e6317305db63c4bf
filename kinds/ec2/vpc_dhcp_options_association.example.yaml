apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPCDHCPOptionsAssociation
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: { name: vpc }
    dhcpOptionsIdRef: { name: options }
---
needs:
  vpc: ec2/vpc
  vpc2: ec2/vpc
  options: ec2/vpc_dhcp_options
  options2: ec2/vpc_dhcp_options
changes:
  - dhcpOptionsId: ${options2.id}
drifts:
  - dhcpOptionsId: ${options.id}
immutable: { vpcId: "${vpc2.id}" }
replaced: true
skip:
  namesake: A parent's setting needs no proof
