apiVersion: ec2.aws.upbound.io/v1beta1
kind: TransitGatewayRouteTable
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    transitGatewayIdRef: { name: hub }
---
needs:
  hub: ec2/transit_gateway
  hub2: ec2/transit_gateway
immutable: { transitGatewayId: "${hub2.id}" }
skip:
  namesake: Two can exist side by side
