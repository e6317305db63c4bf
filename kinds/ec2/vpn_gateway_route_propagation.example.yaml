apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPNGatewayRoutePropagation
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    vpnGatewayIdRef: { name: private }
    routeTableIdRef: { name: table }
---
needs:
  private: ec2/vpn_gateway
  table: ec2/route_table
  table2: ec2/route_table
immutable: { routeTableId: "${table2.id}" }
replaced: true
