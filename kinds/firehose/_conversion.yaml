needed: [inputFormatConfiguration.deserializer, outputFormatConfiguration.serializer, schemaConfiguration.databaseName,
  schemaConfiguration.tableName, schemaConfiguration.roleArn]
whole: [inputFormatConfiguration.deserializer, outputFormatConfiguration.serializer]
oneOf:
  reader: &readers [inputFormatConfiguration.deserializer.hiveJsonSerDe,
    inputFormatConfiguration.deserializer.openXJsonSerDe]
  writer: &writers [outputFormatConfiguration.serializer.orcSerDe, outputFormatConfiguration.serializer.parquetSerDe]
mayBeEmpty: [*readers, *writers]
unset: { aws: [schemaConfiguration.catalogId, schemaConfiguration.region] }
fields:
  enabled: { otherwise: true }
  inputFormatConfiguration outputFormatConfiguration schemaConfiguration: { needed: true }
  inputFormatConfiguration.deserializer.openXJsonSerDe: { like: open_x }
  outputFormatConfiguration.serializer.orcSerDe: { like: orc }
  outputFormatConfiguration.serializer.parquetSerDe: { like: parquet }
  schemaConfiguration.versionId: { otherwise: LATEST }
