# What belongs to a bus, which is the account's default one unless the spec names another.
gone: ResourceNotFoundException
this: { EventBusName: "{key.eventBusName?}" }
key: [eventBusName]
immutable: [eventBusName]
unset: { clear: [eventBusName] }
fields:
  eventBusName: { text: "{key.eventBusName}", otherwise: default, normal: normal_bus, same: same_bus, needed: false }
