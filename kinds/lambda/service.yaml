errors: [AccessDeniedException]
iamNames: { Invoke: InvokeFunction, GetLayerVersionByArn: GetLayerVersion }
transient:
  - ResourceConflictException
  - ResourceInUseException
  - ResourceNotFoundException
  - InvalidParameterValueException: cannot be assumed by Lambda
  - InvalidParameterValueException: does not have permissions
  - InvalidParameterValueException: ensure the role can perform
  - InvalidParameterValueException: destination ARN
  - InvalidParameterValueException: throttled by EC2
  - InvalidParameterValueException: KMS key is invalid for CreateGrant
