kind: Queue
about: A message queue. The external name is its URL. Deleting it deletes the messages that it holds.
# CreateQueue answers with an existing queue of that name, so the name is looked up first.
is: [checkFirst, steadyId]
like: queue_url
identity: { by: aws, at: QueueUrl, pattern: "https?://.*" }
this: { QueueUrl: "{id}" }
create: { call: CreateQueue, id: "{reply.QueueUrl}", shape: queue_shape_create, takesAll: true,
    taken: [QueueNameExists, QueueAlreadyExists] }
read: { list: Attributes }
findByKey: { call: GetQueueUrl, with: { QueueName: "{key.name}" },
    gone: [QueueDoesNotExist, AWS.SimpleQueueService.NonExistentQueue], shape: shape_name }
delete: DeleteQueue
tags: { read: { call: ListQueueTags, gone: null }, put: TagQueue, drop: UntagQueue, from: tags.Tags }
update:
  set:
    call: SetQueueAttributes
    shape: shape_update
    fields: [contentBasedDeduplication, delaySeconds, maxMessageSize, messageRetentionSeconds, receiveWaitTimeSeconds,
      visibilityTimeoutSeconds, kmsMasterKeyId, kmsDataKeyReusePeriodSeconds, sqsManagedSseEnabled, policy,
      redrivePolicy, redriveAllowPolicy]
  setThroughput: { call: SetQueueAttributes, shape: shape_update, together: true,
      fields: [deduplicationScope, fifoThroughputLimit] }
onDelete: { destroys: All its messages are deleted }
onChange: { fields: messageRetentionSeconds, if: "new < {old}",
    destroys: A shorter retention deletes the older messages }
connection: { url: "{id}" }
key: [name, fifoQueue]
immutable: [name, fifoQueue]
# Each has a kind of its own, whose work a copy in this spec would undo.
notLateInit: [policy, redrivePolicy, redriveAllowPolicy]
volatile: [redrivePolicy, redriveAllowPolicy]
oneOf: { encryption: [kmsMasterKeyId, sqsManagedSseEnabled] }
unset:
  clear: [fifoQueue, contentBasedDeduplication, delaySeconds, maxMessageSize, messageRetentionSeconds,
    receiveWaitTimeSeconds, visibilityTimeoutSeconds, kmsMasterKeyId, policy, redrivePolicy, redriveAllowPolicy]
  aws: [name, deduplicationScope, fifoThroughputLimit, kmsDataKeyReusePeriodSeconds, sqsManagedSseEnabled]
fields:
  arn: { from: QueueArn }
  url: { text: "{id}" }
  name: { initial: "trimtab-{shortUid}", read: read_after_colon, send: QueueName, from: QueueArn }
  fifoQueue: { write: write_for_fifo }
  contentBasedDeduplication: { write: write_for_fifo }
  deduplicationScope: { choices: [queue, messageGroup] }
  fifoThroughputLimit: { choices: [perQueue, perMessageGroupId] }
  maxMessageSize: { initial: "262144", cleared: 262144, member: MaximumMessageSize }
  messageRetentionSeconds: { cleared: 345600, member: MessageRetentionPeriod }
  receiveWaitTimeSeconds: { member: ReceiveMessageWaitTimeSeconds }
  visibilityTimeoutSeconds: { cleared: 30, member: VisibilityTimeout }
  kmsMasterKeyId: { normal: normal_kms_key }
  kmsDataKeyReusePeriodSeconds: { otherwise: 300, same: same_period }
  policy: { same: same_any_version, format: check_removable_document }
  redrivePolicy: { normal: normal_redrive, format: check_removable_document }
  redriveAllowPolicy: { normal: normal_json, format: check_removable_document }
