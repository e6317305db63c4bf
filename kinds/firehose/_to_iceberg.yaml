like: destination
needed: [catalogArn, destinationTableConfiguration.databaseName, destinationTableConfiguration.tableName]
immutable: [catalogArn, appendOnly]
unset: { clear: [destinationTableConfiguration], aws: [appendOnly] }
fields:
  s3BackupMode: { otherwise: FailedDataOnly }
  catalogArn: { member: CatalogConfiguration.CatalogARN }
  destinationTableConfiguration.databaseName: { member: DestinationDatabaseName }
  destinationTableConfiguration.tableName: { member: DestinationTableName }
