apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPNConnectionRoute
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    vpnConnectionIdRef: { name: vpn }
    destinationCidrBlock: 192.168.10.0/24
---
needs:
  vpn: { example: ec2/vpn_connection, with: { staticRoutesOnly: true } }
immutable: { destinationCidrBlock: 192.168.11.0/24 }
replaced: true
