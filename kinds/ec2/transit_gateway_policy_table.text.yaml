transitGatewayId: The transit gateway.
