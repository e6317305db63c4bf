accepter: The options of the VPC that was asked.
accepter.allowRemoteVpcDnsResolution: Whether the other VPC resolves this one's public host names to private addresses.
requester: The options of the VPC that asked.
requester.allowRemoteVpcDnsResolution: Whether the other VPC resolves this one's public host names to private addresses.
