api: application-autoscaling
transient:
  - ConcurrentUpdateException
  - FailedResourceAccessException
  - ObjectNotFoundException
  - ValidationException: Unable to assume IAM role
  - ValidationException: ECS service doesn't exist
