routeTableId: The route table.
vpnGatewayId: The virtual private gateway, which must be attached to the table's VPC.
