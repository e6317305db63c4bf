like: destination
needed: [accountUrl, database, schema, table, snowflakeVpcConfiguration.privateLinkVpceId]
immutable: [snowflakeVpcConfiguration]
whole: [snowflakeVpcConfiguration]
enum: [dataLoadingOption]
unset:
  clear: [dataLoadingOption, snowflakeRoleConfiguration, snowflakeVpcConfiguration]
  aws: [user, contentColumnName, metadataColumnName, snowflakeRoleConfiguration.snowflakeRole]
fields:
  s3BackupMode: { otherwise: FailedDataOnly }
  dataLoadingOption: { otherwise: JSON_MAPPING }
  bufferingInterval: { otherwise: 0 }
  bufferingSize: { otherwise: 1 }
  retryDuration: { otherwise: 60 }
