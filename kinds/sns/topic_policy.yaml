kind: TopicPolicy
about: A topic's access policy. Deleting the object brings back the default. The external name is the topic's ARN.
like: policy
identity: { form: "{arn}" }
this: { TopicArn: "{key.arn}" }
gone: NotFound
create: { call: SetTopicAttributes, with: { AttributeName: Policy } }
read: { call: GetTopicAttributes, list: null, pick: pick_attributes }
import: { call: GetTopicAttributes, under: { call: ListTopics, at: TopicArn }, with: { TopicArn: "{id}" },
    gone: NotFound, list: null, add: add_own_policy }
delete: null
update: { SetTopicAttributes: { with: { AttributeName: Policy }, fields: [policy] } }
calls: { SetTopicAttributes: { with: { AttributeName: Policy }, gone: NotFound, idempotent: true } }
beforeDelete: restore_policy
fields:
  arn: { text: "{key.arn}" }
  policy: { send: AttributeValue, normal: null, same: same_any_version }
