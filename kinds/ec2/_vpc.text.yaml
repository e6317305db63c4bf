cidrBlock: The primary IPv4 range.
instanceTenancy: Whether instances get hardware of their own. A change to default cannot be undone.
enableDnsSupport: Whether Amazon's resolver answers in the VPC.
enableDnsHostnames: Whether instances get DNS names.
enableNetworkAddressUsageMetrics: Whether address use is metered.
ipv4IpamPoolId: The IPAM pool that supplies the IPv4 range.
ipv4NetmaskLength: The prefix length to ask of that pool.
assignGeneratedIpv6CidrBlock: Whether Amazon supplies an IPv6 /56.
ipv6IpamPoolId: The IPAM pool that supplies the IPv6 range. Removing it gives the range back.
ipv6NetmaskLength: The prefix length to ask of that pool.
ipv6CidrBlock: The IPv6 range to take from that pool.
ipv6CidrBlockNetworkBorderGroup: The zones from which the IPv6 range is advertised.
ipv6AssociationId: The id of the IPv6 range's association.
dhcpOptionsId: The DHCP option set in use.
mainRouteTableId: The main route table.
defaultRouteTableId: The main route table.
defaultNetworkAclId: The default network ACL.
defaultSecurityGroupId: The default group.
