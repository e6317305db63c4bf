kind: EventSubscription
about: Sends DocumentDB's events to an SNS topic. It is named by the external name.
like: rds/event_subscription
update: { ModifyEventSubscription: { fields: [snsTopicArn] } }
needed: [snsTopicArn]
