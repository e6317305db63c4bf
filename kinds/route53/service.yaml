global: true
errors: [AccessDenied]
transient:
  - PriorRequestNotComplete
  - NoSuchTrafficPolicy
  - InsufficientCloudWatchLogsResourcePolicy
  - InvalidPaginationToken
