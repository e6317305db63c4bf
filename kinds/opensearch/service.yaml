transient:
  - InvalidTypeException: Error setting policy
  - ValidationException: is in progress
  - ValidationException: still being deleted
  - ValidationException: enable a service-linked role
  - ValidationException: passed role
  - ValidationException: Authentication error
  - ValidationException: must be authorised to describe
  - ValidationException: Resource Access Policy specified for the CloudWatch Logs log group
