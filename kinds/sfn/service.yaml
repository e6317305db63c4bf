api: stepfunctions
transient:
  - StateMachineDeleting
  - ConflictException
  - AccessDeniedException: to assume the provided role
  - AccessDeniedException: The state machine IAM Role is not authorized
  - AccessDeniedException: is not authorized to create managed-rule
