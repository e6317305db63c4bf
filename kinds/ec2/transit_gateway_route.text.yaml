destinationCidrBlock: The IPv4 or IPv6 range that the route is for.
