transitGatewayAttachmentId: The attachment, which must await acceptance.
