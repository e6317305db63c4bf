transitGatewayAttachmentId: The attachment, which must await acceptance. Within one region this side has an id of its
  own, which a reference does not give.
transitGatewayId: The gateway that was asked.
peerTransitGatewayId: The gateway that asked.
