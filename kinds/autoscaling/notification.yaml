kind: Notification
about: Tells an SNS topic of the events of some groups. The external name is the topic's ARN.
like: association
identity: { form: "{topicArn}", canonical: canonical_notification }
this: { TopicARN: "{key.topicArn}" }
create: { call: PutNotificationConfiguration, with: { AutoScalingGroupName: "{want.groupNames.0}" } }
# AWS has an item for each group, topic and event. One listing serves every object.
read: { call: DescribeNotificationConfigurations, pick: pick_notification }
reads:
  topic: { call: DescribeNotificationConfigurations, list: NotificationConfigurations, where: "item.TopicARN = {id}" }
import: { call: DescribeNotificationConfigurations, at: TopicARN }
update: { groups: { plan: plan_notification, fields: [groupNames, notifications] } }
calls: { PutNotificationConfiguration: { idempotent: true }, DeleteNotificationConfiguration: {} }
afterUpdate: forget_added_groups
beforeDelete: { if: "#have.groupNames > 1", call: DeleteNotificationConfiguration,
    with: { AutoScalingGroupName: "{have.groupNames.1}" } }
delete: { call: DeleteNotificationConfiguration, with: { AutoScalingGroupName: "{have.groupNames.0|key.groupNames.0}" }
    }
key: [groupNames]
fields:
  groupNames: { immutable: false, send: null, from: topic, read: read_notified_groups }
  notifications: { send: NotificationTypes, from: topic, read: read_events, same: same_events }
