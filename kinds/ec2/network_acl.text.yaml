vpcId: The VPC that holds the ACL.
subnetIds: The subnets that it filters. One that leaves the list goes back to the VPC's default ACL.
ingress: The rules for traffic into the subnets.
egress: The rules for traffic out of the subnets.
