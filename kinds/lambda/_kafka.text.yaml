consumerGroupId: The consumer group to join; by default a new one.
schemaRegistryConfig: A registry whose schemas the records are checked and decoded with.
schemaRegistryConfig.schemaRegistryUri: The ARN of a Glue registry, or the URL of a Confluent one.
schemaRegistryConfig.eventRecordFormat: Whether the function gets JSON, or the bytes as they were.
schemaRegistryConfig.accessConfig: How Lambda signs in to the registry.
schemaRegistryConfig.accessConfig.type: The sort of credential.
schemaRegistryConfig.accessConfig.uri: The ARN of the secret that holds it.
schemaRegistryConfig.schemaValidationConfig: What is checked.
schemaRegistryConfig.schemaValidationConfig.attribute: A record's key, or its value.
