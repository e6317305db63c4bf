ipamId: The IPAM that holds the scope.
ipamArn: That IPAM's ARN.
ipamScopeType: public or private.
isDefault: Whether the IPAM came with it.
poolCount: How many pools it has.
