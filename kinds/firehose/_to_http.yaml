like: destination
needed: [url, requestConfiguration.commonAttributes.name]
private: [requestConfiguration.commonAttributes.value]
under: { EndpointConfiguration: [url, name, accessKeySecretRef] }
unset:
  clear: [requestConfiguration]
  aws: [name, roleArn]
fields:
  roleArn: { needed: false }
  s3BackupMode: { otherwise: FailedDataOnly }
  requestConfiguration.contentEncoding: { otherwise: NONE, enum: true }
  requestConfiguration.commonAttributes.name: { member: AttributeName }
  requestConfiguration.commonAttributes.value: { member: AttributeValue, needed: true }
