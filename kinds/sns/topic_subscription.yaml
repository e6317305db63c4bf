kind: TopicSubscription
about: Delivers a topic's messages to an endpoint. The external name is the subscription's ARN.
is: [disposable, coexists]
identity: { by: aws, at: SubscriptionArn, accepts: topic_subscription_is_id }
this: { SubscriptionArn: "{id}" }
gone: NotFound
create: { call: Subscribe, with: { ReturnSubscriptionArn: true }, id: "{reply.SubscriptionArn}",
    shape: shape_create, takesAll: true }
read: { call: GetSubscriptionAttributes, list: null, pick: pick_attributes }
reads:
  # A list has no ARN for a subscription that is not confirmed, and a delete must not rest on a list that lags.
  listed: { call: ListSubscriptionsByTopic, with: { TopicArn: "{raw.TopicArn}" }, list: Subscriptions,
      match: SubscriptionArn, denied: AuthorizationError, if: not deleting and not raw.PendingConfirmation }
findByKey: { call: ListSubscriptionsByTopic, with: { TopicArn: "{key.topicArn}" }, gone: [NotFound, AuthorizationError],
    pick: pick_same }
import: { call: ListSubscriptions, at: SubscriptionArn, except: { ended: "not item = arn:*" } }
delete: Unsubscribe
update:
  set: { call: SetSubscriptionAttributes, shape: shape_update,
      fields: [rawMessageDelivery, deliveryPolicy, redrivePolicy, replayPolicy, subscriptionRoleArn] }
  setScope: { plan: plan_scope, fields: [filterPolicyScope] }
  setFilter: { call: SetSubscriptionAttributes, keep: { scoped: false }, shape: shape_update, fields: [filterPolicy] }
calls: { SetSubscriptionAttributes: { idempotent: true, keep: { scoped: true }, shape: shape_update } }
prepare: topic_subscription_prepare
afterUpdate: await_confirmation
# SNS refuses to delete a subscription that is not confirmed, and drops it by itself.
beforeDelete: [{ if: have.pendingConfirmation, release: true }]
vanished: is_orphaned
rights: [iam:PassRole@sns.amazonaws.com]
key: [topicArn, protocol, endpoint]
needed: [topicArn, endpoint]
immutable: [topicArn, protocol, endpoint]
local: [endpointAutoConfirms, confirmationTimeoutInMinutes]
anyRegion: [endpoint]
unset:
  clear: [rawMessageDelivery, filterPolicy, deliveryPolicy, redrivePolicy, replayPolicy, subscriptionRoleArn]
  aws: [filterPolicyScope]
fields:
  arn: { text: "{id}" }
  ownerId: { from: Owner }
  protocol: { normal: normal_lower, choices: [application, email, email-json, firehose, http, https, lambda, sms, sqs] }
  endpoint: { normal: normal_endpoint }
  filterPolicyScope: { choices: [MessageAttributes, MessageBody] }
  filterPolicy redrivePolicy replayPolicy: { normal: normal_json, format: check_removable_document }
  deliveryPolicy: { normal: normal_delivery, format: check_removable_document }
  confirmationTimeoutInMinutes: { otherwise: 1 }
