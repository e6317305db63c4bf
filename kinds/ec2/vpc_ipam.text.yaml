operatingRegions: The regions whose addresses it manages. Its own must be among them.
operatingRegions.regionName: The region.
tier: Its features and price. By default advanced, which AWS charges for.
enablePrivateGua: Whether your own global IPv6 ranges may serve as private ones.
meteredAccount: Who pays for the addresses in use.
cascade: Whether a delete also destroys its private scopes, their pools and every allocation in them.
privateDefaultScopeId: The scope for private addresses that it came with.
publicDefaultScopeId: The scope for public addresses.
scopeCount: How many scopes it has.
