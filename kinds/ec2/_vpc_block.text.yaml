vpcId: The VPC.
cidrBlock: The range to add.
ipv4IpamPoolId: The IPAM pool that supplies the range.
ipv4NetmaskLength: The prefix length to ask of that pool.
assignGeneratedIpv6CidrBlock: Whether Amazon supplies a /56.
ipv6IpamPoolId: The IPAM pool that supplies the range.
ipv6Pool: The pool of addresses that you have brought to AWS which supplies the range.
ipv6CidrBlock: The range to take from either pool.
ipv6NetmaskLength: The prefix length to ask of the IPAM pool.
ipSource: Where the addresses come from.
ipv6AddressAttribute: Whether they are public or private.
