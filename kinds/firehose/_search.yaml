like: destination
needed: [indexName, collectionEndpoint, vpcConfig.roleArn, vpcConfig.subnetIds, vpcConfig.securityGroupIds,
  documentIdOptions.defaultDocumentIdFormat]
immutable: [s3BackupMode, vpcConfig]
whole: [vpcConfig]
enum: [indexRotationPeriod]
oneOf: { place: [domainArn, clusterEndpoint] }
unset:
  clear: [indexRotationPeriod, typeName, vpcConfig]
  aws: [domainArn, clusterEndpoint, documentIdOptions]
fields:
  s3BackupMode: { otherwise: FailedDocumentsOnly }
  indexRotationPeriod: { otherwise: OneDay }
  vpcConfig: { send: VpcConfiguration, from: VpcConfigurationDescription }
