transitGatewayAttachmentId: The attachment.
