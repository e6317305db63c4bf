groupIpAddress: The group's multicast address.
networkInterfaceId: The network interface. Its subnet must be associated with the domain.
