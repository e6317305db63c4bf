transitGatewayAttachmentId: The attachment.
replaceExistingAssociation: First takes the attachment from the table that it has, such as the gateway's default one.
  Deleting the object does not put that back.
