kind: QueueRedrivePolicy
about: Where a queue puts the messages that keep failing. The external name is the queue's URL.
like: queue_attribute
read: { where: item.Attributes.RedrivePolicy }
delete: { with: { Attributes.RedrivePolicy: "" } }
update: { SetQueueAttributes: [redrivePolicy] }
fields: { redrivePolicy: { member: Attributes.RedrivePolicy, normal: normal_redrive, format: check_document } }
