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
  vpc2: { example: ec2/vpc, with: { cidrBlock: 10.1.0.0/16 } }
  subnet2: { example: ec2/subnet, with: { vpcIdRef: { name: vpc2 }, cidrBlock: 10.1.0.0/24 } }
  attachment2: { example: ec2/transit_gateway_vpc_attachment,
      with: { vpcIdRef: { name: vpc2 }, subnetIdRefs: [{ name: subnet2 }] } }
immutable: { transitGatewayAttachmentId: "${attachment2.id}" }
replaced: true
