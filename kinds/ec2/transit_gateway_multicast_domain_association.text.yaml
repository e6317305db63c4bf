transitGatewayAttachmentId: The attachment of the subnet's VPC.
subnetId: The subnet.
