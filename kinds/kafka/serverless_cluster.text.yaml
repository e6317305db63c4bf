clientAuthentication: How clients prove who they are.
clientAuthentication.sasl: The ways of SASL.
clientAuthentication.sasl.iam: IAM's, which is the only one.
clientAuthentication.sasl.iam.enabled: It must be true.
vpcConfig: The VPCs that it is reached from, one in each item.
vpcConfig.subnetIds: Subnets in two zones or more.
vpcConfig.securityGroupIds: The groups that say who may reach it, by default the VPC's own.
