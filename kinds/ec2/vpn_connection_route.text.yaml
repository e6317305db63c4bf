vpnConnectionId: The connection, which must have staticRoutesOnly.
destinationCidrBlock: An IPv4 range at your end.
