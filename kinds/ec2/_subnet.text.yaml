vpcId: The VPC that holds the subnet.
cidrBlock: The IPv4 range.
availabilityZone: The zone, by name.
availabilityZoneId: The zone, by id.
outpostArn: The Outpost that holds the subnet.
ipv6Native: Whether the subnet has IPv6 only.
ipv4IpamPoolId: The IPAM pool that supplies the IPv4 range.
ipv4NetmaskLength: The prefix length to ask of that pool.
ipv6IpamPoolId: The IPAM pool that supplies the IPv6 range.
ipv6NetmaskLength: The prefix length to ask of that pool.
ipv6CidrBlock: The IPv6 range.
ipv6CidrBlockAssociationId: The id of the IPv6 range's association.
assignIpv6AddressOnCreation: Whether new interfaces get an IPv6 address.
mapPublicIpOnLaunch: Whether new instances get a public IPv4 address.
enableDns64: Whether the resolver makes up IPv6 answers for IPv4-only names.
privateDnsHostnameTypeOnLaunch: What new instances' host names are made from.
enableResourceNameDnsARecordOnLaunch: Whether those names get A records.
enableResourceNameDnsAaaaRecordOnLaunch: Whether those names get AAAA records.
enableLniAtDeviceIndex: The position of local network interfaces; 0 for none.
mapCustomerOwnedIpOnLaunch: Whether new interfaces get a customer-owned address.
customerOwnedIpv4Pool: The pool of those addresses.
