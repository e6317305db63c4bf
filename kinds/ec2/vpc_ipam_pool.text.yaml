ipamScopeId: The scope that holds the pool.
addressFamily: The family of its addresses.
locale: The region whose resources can draw from it. By default None, for a pool that only holds other pools.
sourceIpamPoolId: The pool that its ranges come from.
sourceResource: The VPC whose ranges it divides into subnets. AWS takes it once the IPAM has found that VPC.
sourceResource.resourceId: The VPC.
sourceResource.resourceOwner: Its account.
sourceResource.resourceRegion: Its region.
sourceResource.resourceType: The sort of resource.
autoImport: Whether existing resources within its ranges become allocations by themselves.
allocationMinNetmaskLength: The shortest prefix that an allocation may have.
allocationDefaultNetmaskLength: The prefix length of an allocation that asks for none.
allocationMaxNetmaskLength: The longest prefix that an allocation may have.
allocationResourceTags: The tags that a resource needs to draw from it.
awsService: The service that may use a public pool.
publicIpSource: Whose addresses a public pool holds.
publiclyAdvertisable: Whether a public pool of your own IPv6 addresses may be advertised.
cascade: Whether a delete also destroys its ranges, its allocations and the pools within it.
ipamScopeType: public or private.
poolDepth: How deep it lies among pools.
state: How the last operation on it has fared.
