kind: QueueRedriveAllowPolicy
about: Which queues may put their failed messages into a queue. The external name is that queue's URL.
like: queue_attribute
read: { where: item.Attributes.RedriveAllowPolicy }
delete: { with: { Attributes.RedriveAllowPolicy: "" } }
update: { SetQueueAttributes: [redriveAllowPolicy] }
fields: { redriveAllowPolicy: { member: Attributes.RedriveAllowPolicy, normal: normal_json, format: check_document } }
