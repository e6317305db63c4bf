targetClusterArn: The cluster, which must have vpcConnectivity for this way to authenticate.
authentication: SASL_IAM, SASL_SCRAM or TLS.
vpcId: The VPC that the clients are in.
clientSubnets: Its subnets, in the zones that the cluster has.
securityGroups: The groups that say who may use the connection.
