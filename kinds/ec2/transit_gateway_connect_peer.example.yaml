apiVersion: ec2.aws.upbound.io/v1beta1
kind: TransitGatewayConnectPeer
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    transitGatewayAttachmentIdRef: { name: connect }
    peerAddress: 10.0.1.10
    insideCidrBlocks: [169.254.100.0/29]
---
needs:
  hub: { example: ec2/transit_gateway, with: { transitGatewayCidrBlocks: [10.200.0.0/24] } }
  connect: ec2/transit_gateway_connect
start: { bgpAsn: "4200000001", transitGatewayAddress: 10.200.0.9 }
immutable: { peerAddress: 10.0.1.11 }
skip:
  namesake: Two can exist side by side
