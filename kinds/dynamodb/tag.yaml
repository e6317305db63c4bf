kind: Tag
about: One tag of a table that no Table object writes to. The external name is TABLE_ARN,KEY.
is: [part]
like: association
identity: { form: "{resourceArn},{key}" }
this: { ResourceArn: "{key.resourceArn}" }
gone: ResourceNotFoundException
create: { call: TagResource, with: &tag { Tags.0.Key: "{key.key}", Tags.0.Value: "" }, idempotent: true }
read: { call: ListTagsOfResource, where: "item.Key = {key.key}" }
delete: { call: UntagResource, with: { TagKeys.0: "{key.key}" }, idempotent: true }
update: { TagResource: { with: *tag, fields: [value] } }
# These two tell which object a table belongs to.
checks: { if: want.key = trimtab-uid|trimtab-retry, refuse: "the tag {want.key} is trimtab's own" }
beforeDelete: { if: key.key = trimtab-uid|trimtab-retry, release: true }
mayBeEmpty: [value]
fields:
  resourceArn: { text: "{key.resourceArn}" }
  value: { send: Tags.0.Value, otherwise: "" }
