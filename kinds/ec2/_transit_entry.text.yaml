transitGatewayRouteTableId: The transit gateway's route table.
