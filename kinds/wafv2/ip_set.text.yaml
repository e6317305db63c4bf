ipAddressVersion: IPV4 or IPV6.
addresses: The ranges, in CIDR notation. A single address ends in /32 or /128.
