api: events
errors: [ValidationException]
transient:
  - ConcurrentModificationException
  - ValidationException: cannot be assumed by principal
with: { ListRules: { Limit: 100 }, ListTargetsByRule: { Limit: 100 } }
