kind: QueuePolicy
about: A queue's access policy, which replaces any that the queue has. The external name is the queue's URL.
like: [policy, queue_attribute]
read: { where: item.Attributes.Policy }
delete: { with: { Attributes.Policy: "" } }
update: { SetQueueAttributes: [policy] }
fields: { policy: { member: Attributes.Policy, normal: null, same: same_any_version } }
