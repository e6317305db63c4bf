vpcId: The VPC.
