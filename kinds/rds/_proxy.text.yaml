vpcSubnetIds: Its subnets, in two zones or more.
vpcSecurityGroupIds: Its security groups; by default the VPC's own.
endpoint: The host name that clients connect to.
