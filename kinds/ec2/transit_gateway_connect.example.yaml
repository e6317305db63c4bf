apiVersion: ec2.aws.upbound.io/v1beta1
kind: TransitGatewayConnect
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    transitGatewayIdRef: { name: hub }
    transportAttachmentIdRef: { name: attachment }
---
needs:
  hub: ec2/transit_gateway
  attachment: ec2/transit_gateway_vpc_attachment
  hub2: ec2/transit_gateway
changes:
  - { transitGatewayDefaultRouteTableAssociation: false, transitGatewayDefaultRouteTablePropagation: false }
drifts:
  - transitGatewayDefaultRouteTableAssociation: true
immutable: { transitGatewayId: "${hub2.id}" }
skip:
  namesake: Two can exist side by side
