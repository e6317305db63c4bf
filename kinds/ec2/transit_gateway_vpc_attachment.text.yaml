transitGatewayId: The transit gateway, which another account may share.
vpcId: The VPC.
subnetIds: The subnets that the gateway gets a network interface in, at most one for each zone.
applianceModeSupport: Whether both directions of a flow stay in one zone, for a stateful appliance; by default disable.
dnsSupport: Whether public DNS names resolve to private addresses across the gateway; by default enable.
ipv6Support: Whether the gateway's interfaces get IPv6 addresses; by default disable.
securityGroupReferencingSupport: Whether this VPC takes part in rules that name security groups across the gateway.
vpcOwnerId: The account that owns the VPC.
