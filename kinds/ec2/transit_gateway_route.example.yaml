apiVersion: ec2.aws.upbound.io/v1beta1
kind: TransitGatewayRoute
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    transitGatewayRouteTableIdRef: { name: routes }
    transitGatewayAttachmentIdRef: { name: attachment }
    destinationCidrBlock: 10.8.0.0/16
---
needs:
  routes: ec2/transit_gateway_route_table
  attachment: ec2/transit_gateway_vpc_attachment
changes:
  - { transitGatewayAttachmentId: null, blackhole: true }
  - { transitGatewayAttachmentId: "${attachment.id}", blackhole: false }
drifts:
  - { transitGatewayAttachmentId: null, blackhole: true }
immutable: { destinationCidrBlock: "2001:db8::/32" }
replaced: true
