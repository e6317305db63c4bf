kind: EventSubscription
about: Sends DocumentDB's events to an SNS topic. It is named by the external name.
like: rds/event_subscription
# The list has names in lower case.
read: { with: { SubscriptionName: null }, match: CustSubscriptionId, if: "not id = *[A-Z]*",
    instead: DescribeEventSubscriptions }
update: { ModifyEventSubscription: { fields: [snsTopicArn] } }
needed: [snsTopicArn]
