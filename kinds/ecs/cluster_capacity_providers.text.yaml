clusterName: The cluster's name.
capacityProviders: Their names. FARGATE and FARGATE_SPOT are always there to choose.
defaultCapacityProviderStrategy: Where tasks go that name neither a strategy nor a launch type.
defaultCapacityProviderStrategy.capacityProvider: One of capacityProviders.
defaultCapacityProviderStrategy.base: How many tasks go there first. Only one item may have a base.
defaultCapacityProviderStrategy.weight: Its share of the other tasks.
