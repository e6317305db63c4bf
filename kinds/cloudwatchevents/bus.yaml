kind: Bus
about: An EventBridge event bus. Its name in AWS is the external name.
identity: { by: name, at: Name }
this: { Name: "{id}", ResourceARN: "{raw.Arn}" }
gone: ResourceNotFoundException
create: CreateEventBus
read: { call: DescribeEventBus, list: null }
import: { call: ListEventBuses, at: "", except: { aws: item.Name = default, service: item.ManagedBy },
    name: "{item.Name}" }
delete: DeleteEventBus
tags: { read: ListTagsForResource, put: TagResource, drop: UntagResource }
# The call takes a key or a queue away by leaving it out.
update: { UpdateEventBus: { together: true, fields: [description, kmsKeyIdentifier, deadLetterConfig, logConfig] } }
beforeDelete: [{ if: id = default, release: true }]
onDelete: noData
rights: [kms:DescribeKey, kms:Decrypt, kms:GenerateDataKey, events:AllowVendedLogDeliveryForResource]
immutable: [eventSourceName]
unreadable: [eventSourceName]
omitZero: [kmsKeyIdentifier, deadLetterConfig.arn]
drastic: [kmsKeyIdentifier]
enum: [logConfig.level, logConfig.includeDetail]
unset: { clear: [description, eventSourceName, kmsKeyIdentifier, deadLetterConfig, logConfig] }
fields:
  kmsKeyIdentifier: { normal: normal_kms_key }
  logConfig.level: { otherwise: "OFF" }
  logConfig.includeDetail: { otherwise: NONE }
