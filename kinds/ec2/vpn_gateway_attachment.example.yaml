apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPNGatewayAttachment
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    vpnGatewayIdRef: { name: private }
    vpcIdRef: { name: vpc }
---
needs:
  vpc: ec2/vpc
  vpc2: ec2/vpc
  private: { example: ec2/vpn_gateway, with: { vpcIdRef: null } }
immutable: { vpcId: "${vpc2.id}" }
replaced: true
listed: false
importFields: [vpnGatewayId, vpcId]
