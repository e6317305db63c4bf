enabled: Whether they are converted. By default they are.
inputFormatConfiguration: How records are read.
inputFormatConfiguration.deserializer: One of the two readers of JSON.
inputFormatConfiguration.deserializer.hiveJsonSerDe: Hive's.
inputFormatConfiguration.deserializer.hiveJsonSerDe.timestampFormats: Joda-Time patterns for times, or millis.
inputFormatConfiguration.deserializer.openXJsonSerDe: OpenX's.
outputFormatConfiguration: How they are written.
outputFormatConfiguration.serializer: One of the two formats.
outputFormatConfiguration.serializer.orcSerDe: ORC.
outputFormatConfiguration.serializer.parquetSerDe: Parquet.
schemaConfiguration: The Glue table that has their columns.
schemaConfiguration.catalogId: The catalog's account.
schemaConfiguration.region: Its region.
schemaConfiguration.databaseName: The database.
schemaConfiguration.tableName: The table.
schemaConfiguration.versionId: The table's version. By default LATEST.
schemaConfiguration.roleArn: The role that reads it.
