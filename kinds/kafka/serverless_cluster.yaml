kind: ServerlessCluster
about: A Kafka cluster that sizes itself. Deleting it destroys its topics. The external name is its ARN.
like: cluster
create: CreateClusterV2
read: { call: ListClustersV2, where: item.clusterType = SERVERLESS }
findByKey: ListClustersV2
# MSK makes the cluster's endpoints with the caller's own rights.
rights: [ec2:CreateVpcEndpoint, ec2:CreateTags, ec2:DeleteVpcEndpoints]
needed: [vpcConfig.subnetIds, clientAuthentication.sasl, clientAuthentication.sasl.iam,
  clientAuthentication.sasl.iam.enabled]
immutable: [clientAuthentication, vpcConfig]
unordered: [vpcConfig]
unset: { aws: [vpcConfig.securityGroupIds] }
fields:
  clientAuthentication: { member: serverless.clientAuthentication }
  vpcConfig: { member: serverless.vpcConfigs }
