apiVersion: ec2.aws.upbound.io/v1beta1
kind: TransitGatewayPeeringAttachmentAccepter
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    transitGatewayAttachmentIdRef: { name: request }
---
needs:
  hub: { example: ec2/transit_gateway, with: { region: us-west-2 } }
  far: ec2/transit_gateway
  request: { example: ec2/transit_gateway_peering_attachment, with: { region: us-west-2, peerRegion: us-east-1 } }
skip:
  first-delete: &once A delete ends the offer, which can then not be accepted again
  unset: *once
  lost-reply: *once
  kill: *once
  recreate: *once
  namesake: The spec names the attachment by its id
