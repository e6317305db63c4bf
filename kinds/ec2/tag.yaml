kind: Tag
about: One tag on an EC2 resource whose tags no other object manages. The external name is RESOURCE,KEY.
like: member
is: [coexists, part]
identity: { by: key, form: "{resourceId},{key}", derive: tag_id }
this: { ResourceId.0: "{key.resourceId}", Tag.0.Key: "{key.key}" }
create: { call: CreateTags, with: &empty { Tag.0.Value: "" }, idempotent: true }
read: { call: DescribeTags, filter: resource-id, value: "{key.resourceId}", match: resourceId,
    where: "item.key = {key.key}" }
# Without a value it removes the tag whatever that has.
delete: { call: DeleteTags, idempotent: true }
update: { CreateTags: { with: *empty, fields: [value] } }
checks:
  - if: want.key = trimtab-uid|trimtab-retry
    refuse: the key {want.key} marks which object a resource belongs to, so choose another
mayBeEmpty: [value]
fields:
  resourceId key: { send: null }
  value: { send: Tag.0.Value, otherwise: "" }
