direction: INBOUND, OUTBOUND or INBOUND_DELEGATION.
name: A name for people.
ipAddress: Its addresses, at least two. A subnet may be listed more than once.
ipAddress.subnetId: The subnet.
ipAddress.ip: The IPv4 address; by default any that is free.
ipAddress.ipv6: The IPv6 address; by default any that is free.
securityGroupIds: The security groups of those addresses.
resolverEndpointType: IPV4, IPV6 or DUALSTACK.
protocols: Any of Do53, DoH and DoH-FIPS.
rniEnhancedMetricsEnabled: Each address reports metrics to CloudWatch.
targetNameServerMetricsEnabled: An outbound endpoint reports metrics for each name server.
