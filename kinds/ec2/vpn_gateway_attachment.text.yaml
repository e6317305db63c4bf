vpnGatewayId: The virtual private gateway.
vpcId: The VPC.
