transient:
  - ValidationException: must allow AWS EventBridge Scheduler to assume the role
