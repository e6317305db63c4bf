transitGatewayAttachmentId: The attachment that the traffic goes to.
blackhole: Drops the traffic, in place of sending it to an attachment.
