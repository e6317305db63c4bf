apiVersion: ec2.aws.upbound.io/v1beta1
kind: TransitGatewayPeeringAttachment
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    transitGatewayIdRef: { name: hub }
    peerTransitGatewayIdRef: { name: far }
    peerRegion: us-west-2
---
needs:
  hub: ec2/transit_gateway
  far: { example: ec2/transit_gateway, with: { region: us-west-2 } }
immutable: { peerRegion: eu-west-1 }
