# How a mapping reads from Kafka.
immutable: [consumerGroupId]
whole: [schemaRegistryConfig]
unordered: [schemaRegistryConfig.accessConfig, schemaRegistryConfig.schemaValidationConfig]
enum: [schemaRegistryConfig.eventRecordFormat, schemaRegistryConfig.accessConfig.type,
  schemaRegistryConfig.schemaValidationConfig.attribute]
unset: { aws: [consumerGroupId] }
