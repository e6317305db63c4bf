transitGatewayId: The gateway that asks.
peerTransitGatewayId: The gateway that is asked.
peerRegion: The other gateway's region.
peerAccountId: The account that owns the other gateway; by default this one.
options: Options of the peering.
options.dynamicRouting: Whether the gateways exchange routes by BGP.
state: AWS's state, which is pendingAcceptance until the other side accepts.
