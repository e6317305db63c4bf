api: logs
transient:
  - AccessDeniedException: KMS key does not exist or is not allowed
  - OperationAbortedException
  - InvalidParameterException: Could not deliver test message
  - InvalidParameterException: Could not execute the lambda function
  - ValidationException: permission to assume the provided role
