transient:
  - ResourcePropagationDelayException
  - ResourceInUseException
  - InvalidParameterException: does not exist
  - InvalidParameterException: Error in role params
  - InvalidParameterException: could not be assumed
  - InvalidParameterException: Amazon EKS Managed Policies
  - InvalidParameterException: policy must include
  - InvalidParameterException: invalid principal
  - InvalidParameterException: Misconfigured PodExecutionRole Trust Policy
