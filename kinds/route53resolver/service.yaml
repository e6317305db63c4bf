# Only for the calls of route53's ResolverConfig.
