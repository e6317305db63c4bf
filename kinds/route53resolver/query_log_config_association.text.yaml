resolverQueryLogConfigId: The QueryLogConfig's id.
resourceId: The VPC's id.
