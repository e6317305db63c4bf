vpcId: The VPC that it serves.
