sourceAddress: The IPv4 address that they come from.
sourcePortRange: The ports that they come from.
sourcePortRange.fromPort: The first.
sourcePortRange.toPort: The last.
destinationAddress: The IPv4 address that they go to.
destinationPortRange: The ports that they go to.
destinationPortRange.fromPort: The first.
destinationPortRange.toPort: The last.
