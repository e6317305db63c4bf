apiVersion: lambda.aws.upbound.io/v1beta2
kind: EventSourceMapping
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    functionNameRef: { name: function }
    eventSourceArn: ${queue.arn}
---
needs:
  function: lambda/function
  other: lambda/function
  queue: sqs/queue
  key: kms/key
changes:
  - { batchSize: 50, maximumBatchingWindowInSeconds: 5, functionResponseTypes: [ReportBatchItemFailures] }
  - { functionName: "${other.arn}", kmsKeyArn: "${key.arn}", enabled: false }
drifts:
  - { enabled: true, batchSize: 20 }
immutable: { eventSourceArn: "arn:aws:sqs:us-east-1:123456789012:other" }
samples:
  - values:
      filterCriteria: { filter: [{ pattern: '{"body": {"kind": ["order"]}}' }] }
      metricsConfig: { metrics: [EventCount] }
      scalingConfig: { maximumConcurrency: 5 }
  - made: { eventSourceArn: "arn:aws:kinesis:us-east-1:123456789012:stream/orders", startingPosition: AT_TIMESTAMP,
      startingPositionTimestamp: "2026-01-01T00:00:00Z" }
    values: { bisectBatchOnFunctionError: true, tumblingWindowInSeconds: 30, parallelizationFactor: 2,
        maximumRetryAttempts: 3, maximumRecordAgeInSeconds: 600,
        destinationConfig: { onFailure: { destinationArn: "${queue.arn}" } } }
  - made: { eventSourceArn: "arn:aws:kafka:us-east-1:123456789012:cluster/events/1", topics: [orders],
      startingPosition: LATEST, amazonManagedKafkaEventSourceConfig: { consumerGroupId: shop } }
    values:
      provisionedPollerConfig: { minimumPollers: 2, maximumPollers: 5, pollerGroupName: shop }
      amazonManagedKafkaEventSourceConfig: &registry
        schemaRegistryConfig:
          schemaRegistryUri: https://registry.example.com
          eventRecordFormat: JSON
          accessConfig: [&login { type: BASIC_AUTH, uri: "arn:aws:secretsmanager:us-east-1:123456789012:secret:login" }]
          schemaValidationConfig: [{ attribute: VALUE }]
    together: true
  - made: { eventSourceArn: null, topics: [orders], startingPosition: LATEST,
      selfManagedEventSource: { endpoints: { KAFKA_BOOTSTRAP_SERVERS: "a.example.com:9092,b.example.com:9092" } } }
    values: { selfManagedKafkaEventSourceConfig: *registry, sourceAccessConfiguration: [*login] }
    together: true
  - made: { eventSourceArn: "arn:aws:rds:us-east-1:123456789012:cluster:documents",
      documentDbEventSourceConfig: { databaseName: shop } }
    values: { documentDbEventSourceConfig: { databaseName: store, collectionName: orders, fullDocument: UpdateLookup } }
skip:
  namesake: Lambda refuses a second mapping of one source to one function
