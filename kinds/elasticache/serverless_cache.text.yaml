engine: valkey, redis or memcached. Only the first two can become each other.
majorEngineVersion: Such as 8. It cannot be lowered.
description: A note on the cache.
cacheUsageLimits: Bounds for its scaling. One item.
cacheUsageLimits.dataStorage: For its size. One item.
cacheUsageLimits.dataStorage.minimum: The size that is kept ready.
cacheUsageLimits.dataStorage.maximum: The size beyond which keys are evicted, or writes refused.
cacheUsageLimits.dataStorage.unit: GB.
cacheUsageLimits.ecpuPerSecond: For its processing units each second. One item.
cacheUsageLimits.ecpuPerSecond.minimum: The rate that is kept ready.
cacheUsageLimits.ecpuPerSecond.maximum: The rate beyond which requests are throttled.
subnetIds: The subnets of its endpoint, all of one VPC.
securityGroupIds: The security groups of its endpoint.
networkType: ipv4, ipv6 or dual_stack.
userGroupId: The group of users that may connect.
kmsKeyId: The key for its data; by default one that AWS owns.
snapshotRetentionLimit: Days for which daily snapshots are kept.
dailySnapshotTime: The time for them, such as 03:00, in UTC.
snapshotArnsToRestore: The snapshots that fill a new cache.
