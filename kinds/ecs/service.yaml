transient:
  - ClusterNotFoundException
  - ClusterContains*
  - UpdateInProgressException
  - ResourceInUseException
  - ClientException: Cluster was not ACTIVE
  - InvalidParameterException: verify that the ECS service role
  - InvalidParameterException: does not have an associated load balancer
  - InvalidParameterException: Unable to assume the service linked role
  - InvalidParameterException: while deployments are active
