name: What the link is called. Several may have one name.
subnetIds: The subnets in which it has a network interface.
securityGroupIds: The security groups of those.
arn: Its ARN.
