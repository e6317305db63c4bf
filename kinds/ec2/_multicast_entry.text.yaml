transitGatewayMulticastDomainId: The multicast domain.
