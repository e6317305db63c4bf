vpcId: The VPC.
dhcpOptionsId: The options, or "default" for none.
