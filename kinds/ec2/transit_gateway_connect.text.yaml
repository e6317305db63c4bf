transportAttachmentId: The attachment that the tunnels run over.
transitGatewayId: The transit gateway, which must be that of the transport attachment.
protocol: The tunnels' protocol, which is gre.
