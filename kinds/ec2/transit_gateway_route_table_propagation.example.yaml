apiVersion: ec2.aws.upbound.io/v1beta1
kind: TransitGatewayRouteTablePropagation
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    transitGatewayRouteTableIdRef: { name: routes }
    transitGatewayAttachmentIdRef: { name: attachment }
---
needs:
  routes: ec2/transit_gateway_route_table
  attachment: ec2/transit_gateway_vpc_attachment
  routes2: ec2/transit_gateway_route_table
immutable: { transitGatewayRouteTableId: "${routes2.id}" }
replaced: true
