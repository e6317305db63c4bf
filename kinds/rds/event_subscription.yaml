kind: EventSubscription
about: Sends RDS's events to an SNS topic. It is named by the external name.
like: tagged
identity: { at: CustSubscriptionId, pattern: null, family: "rds:es" }
this: { SubscriptionName: "{id}", ResourceName: "{raw.EventSubscriptionArn}" }
gone: SubscriptionNotFound
create: { call: CreateEventSubscription, taken: SubscriptionAlreadyExist }
read: DescribeEventSubscriptions
states: { at: Status, busy: [creating, modifying], unready: creating, deleting: deleting,
    failed: [no-permission, topic-not-exist] }
import: DescribeEventSubscriptions
delete: DeleteEventSubscription
onDelete: noData
update:
  # With no source it hears of every one, so new ones come first, unless the type has yet to change for them.
  sources:
    fields: [sourceIds]
    rules:
      - { if: "not has want.sourceType or want.sourceType = {have.sourceType}", each: added,
          call: AddSourceIdentifierToSubscription, with: { SourceIdentifier: "{item}" } }
      - { each: removed, call: RemoveSourceIdentifierFromSubscription, with: { SourceIdentifier: "{item}" } }
  ModifyEventSubscription: { together: true, fields: [snsTopic, sourceType, eventCategories, enabled] }
needed: [snsTopic]
notLateInit: [sourceIds, sourceType, eventCategories]
unset: { clear: [enabled, sourceIds, sourceType, eventCategories] }
fields:
  arn: { from: EventSubscriptionArn }
  snsTopic: { member: SnsTopicArn }
  enabled: { initial: "true", cleared: true }
  sourceIds: { normal: normal_lower }
