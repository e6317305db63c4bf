globalReplicationGroupIdSuffix: Its name, before which AWS puts a prefix for the region.
primaryReplicationGroupId: The group that it is made from.
globalReplicationGroupDescription: A note on the datastore.
cacheNodeType: The size of the nodes in every member.
automaticFailoverEnabled: Promotes a replica within a member when its primary node fails.
engine: redis or valkey. Only redis can become valkey.
engineVersion: The version of every member. It cannot be lowered.
parameterGroupName: The engine's settings, which are sent only with another engine or major version.
numNodeGroups: How many shards every member has.
engineVersionActual: The version that runs.
