engine: memcached or redis.
engineVersion: Such as 1.6.22 or 7.1. It cannot be lowered.
replicationGroupId: In place of an engine, makes it a replica in this group.
numCacheNodes: How many nodes it has. Only Memcached can have more than one.
azMode: Whether new Memcached nodes are spread over zones.
availabilityZone: The zone of all its nodes.
preferredAvailabilityZones: Or a zone for each node. No node is moved.
outpostMode: Whether its nodes are on one Outpost or on several.
preferredOutpostArn: The Outpost that it is made on.
port: The port; by default 11211 for Memcached and 6379 for Redis OSS.
transitEncryptionEnabled: Makes Memcached serve TLS.
snapshotName: The snapshot that fills a new Redis OSS cache.
snapshotArns: Or the RDB file in S3 that does.
finalSnapshotIdentifier: The name of a snapshot to take when a Redis OSS cache is deleted.
engineVersionActual: The version that runs.
clusterAddress: The host at which Memcached's clients discover the nodes.
configurationEndpoint: That host with its port.
