from recordings.sources import Source

SOURCES = [
    Source(
        "SubnetGroup.elasticache",
        "elasticache",
        "DescribeCacheSubnetGroups",
        "CacheSubnetGroups[]",
        "[CacheSubnetGroupName, ARN]",
    ),
    Source(
        "ReplicationGroup.elasticache",
        "elasticache",
        "DescribeReplicationGroups",
        "ReplicationGroups[]",
        "[ReplicationGroupId, ARN]",
    ),
    Source(
        "Cluster.elasticache",
        "elasticache",
        "DescribeCacheClusters",
        "CacheClusters[]",
        "[CacheClusterId, ARN]",
        ignored="ReplicationGroupId",
    ),
    Source(
        "User.elasticache", "elasticache", "DescribeUsers", "Users[]", "[UserId, ARN]", ignored="UserId == 'default'"
    ),
]
