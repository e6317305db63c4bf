kind: EventSourceMapping
about: Feeds a function from a queue, a stream or a broker. It holds the place that it has reached, so it is not
  replaced unasked.
identity: { by: aws, at: UUID, pattern: "[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}" }
this: { UUID: "{id}", Resource: "{raw.EventSourceMappingArn}" }
gone: ResourceNotFoundException
create: { call: CreateEventSourceMapping, id: "{reply.UUID}" }
# The list leaves out filters that are encrypted.
read: { call: GetEventSourceMapping, list: null, errors: { filterCriteria: FilterCriteriaError } }
states: { at: State, busy: [Creating, Enabling, Disabling, Updating], deleting: Deleting, unready: Creating }
findByTag: { call: ListEventSourceMappings, with: { EventSourceArn: "{key.eventSourceArn?}" } }
import: ListEventSourceMappings
delete: DeleteEventSourceMapping
onDelete: noData
tags: { read: ListTags, put: TagResource, drop: UntagResource }
update:
  UpdateEventSourceMapping:
    together: true
    changedOnly: true
    shape: shape_removals
    fields: [functionName, batchSize, maximumRecordAgeInSeconds, maximumRetryAttempts, parallelizationFactor,
      documentDbEventSourceConfig, &clearable [enabled, maximumBatchingWindowInSeconds, bisectBatchOnFunctionError,
      tumblingWindowInSeconds, destinationConfig, filterCriteria, kmsKeyArn, functionResponseTypes, metricsConfig,
      scalingConfig, provisionedPollerConfig, sourceAccessConfiguration, amazonManagedKafkaEventSourceConfig,
      selfManagedKafkaEventSourceConfig]]
rights: [kms:Decrypt, kms:DescribeKey, kms:GenerateDataKey]
key: [eventSourceArn]
oneOf: { source: [eventSourceArn, selfManagedEventSource] }
needed: [functionName, eventSourceArn, selfManagedEventSource.endpoints, destinationConfig.onFailure.destinationArn,
  documentDbEventSourceConfig.databaseName, metricsConfig.metrics, sourceAccessConfiguration.type,
  sourceAccessConfiguration.uri, filterCriteria.filter.pattern]
immutable: &fixed [eventSourceArn, selfManagedEventSource, startingPosition, startingPositionTimestamp, topics, queues]
whole: [scalingConfig, provisionedPollerConfig]
unordered: [filterCriteria.filter, sourceAccessConfiguration]
local: [useResourceTimeoutForPropagation]
notLateInit: [enabled, destinationConfig, amazonManagedKafkaEventSourceConfig, selfManagedKafkaEventSourceConfig,
  provisionedPollerConfig, sourceAccessConfiguration]
zeroIsUnset: [batchSize, parallelizationFactor, maximumRecordAgeInSeconds]
enum: [startingPosition, functionResponseTypes, metricsConfig.metrics, sourceAccessConfiguration.type,
  documentDbEventSourceConfig.fullDocument]
unset:
  clear: [*clearable, *fixed, documentDbEventSourceConfig.collectionName, documentDbEventSourceConfig.fullDocument]
  aws: [batchSize, maximumRecordAgeInSeconds, maximumRetryAttempts, parallelizationFactor, documentDbEventSourceConfig,
    provisionedPollerConfig.minimumPollers, provisionedPollerConfig.maximumPollers,
    provisionedPollerConfig.pollerGroupName]
fields:
  functionName: { from: FunctionArn, normal: normal_name }
  enabled: { from: State, where: not item = Disabl*, read: read_present, cleared: true }
  # Lambda refuses these for a queue, even at zero.
  bisectBatchOnFunctionError: { ignoredIf: not want.bisectBatchOnFunctionError and not have.bisectBatchOnFunctionError }
  tumblingWindowInSeconds: { ignoredIf: not want.tumblingWindowInSeconds and not have.tumblingWindowInSeconds }
  destinationConfig.onFailure.destinationArn: { member: Destination }
  filterCriteria.filter.pattern: { normal: normal_json }
  kmsKeyArn: { write: write_key, normal: normal_kms_key }
  documentDbEventSourceConfig.fullDocument: { cleared: Default }
  selfManagedEventSource.endpoints: { read: read_endpoints, write: write_endpoints, same: same_endpoints }
  amazonManagedKafkaEventSourceConfig selfManagedKafkaEventSourceConfig: { like: kafka }
  arn: { from: EventSourceMappingArn }
