domainArn: The domain.
clusterEndpoint: Or its cluster's URL.
collectionEndpoint: The collection's URL.
indexName: The index.
indexRotationPeriod: How often a new index is begun, with the time after its name.
typeName: The documents' type, for versions before 7.
documentIdOptions: How documents get their ids.
documentIdOptions.defaultDocumentIdFormat: FIREHOSE_DEFAULT has Firehose make them, and NO_DOCUMENT_ID the domain.
vpcConfig: The way to a destination in a VPC.
vpcConfig.roleArn: The role with which Firehose makes network interfaces there.
vpcConfig.subnetIds: Their subnets.
vpcConfig.securityGroupIds: Their security groups.
