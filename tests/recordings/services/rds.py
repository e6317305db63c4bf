from recordings.departures import INCOMPLETE, LIMIT, NOT_PRINTED, Departure
from recordings.sources import Source

SOURCES = [
    Source(
        "Instance.rds ClusterInstance.rds",
        "rds",
        "DescribeDBInstances",
        "DBInstances[]",
        "[DBInstanceIdentifier, DbiResourceId, DBInstanceArn]",
    ),
    Source(
        "Cluster.rds",
        "rds",
        "DescribeDBClusters",
        "DBClusters[]",
        "[DBClusterIdentifier, DBClusterArn]",
        ignored="Engine == 'neptune' || Engine == 'docdb'",
    ),
    Source(
        "SubnetGroup.rds",
        "rds",
        "DescribeDBSubnetGroups",
        "DBSubnetGroups[]",
        "[DBSubnetGroupName, DBSubnetGroupArn]",
        ignored="DBSubnetGroupName == 'default'",
    ),
    Source(
        "ParameterGroup.rds",
        "rds",
        "DescribeDBParameterGroups",
        "DBParameterGroups[]",
        "[DBParameterGroupName, DBParameterGroupArn]",
        ignored="starts_with(DBParameterGroupName, 'default.')",
    ),
    Source(
        "ClusterParameterGroup.rds",
        "rds",
        "DescribeDBClusterParameterGroups",
        "DBClusterParameterGroups[]",
        "[DBClusterParameterGroupName, DBClusterParameterGroupArn]",
        ignored="starts_with(DBClusterParameterGroupName, 'default.')",
    ),
    Source(
        "Snapshot.rds",
        "rds",
        "DescribeDBSnapshots",
        "DBSnapshots[]",
        "[DBSnapshotIdentifier, DBSnapshotArn]",
        ignored="SnapshotType != 'manual'",
    ),
    Source(
        "ClusterSnapshot.rds",
        "rds",
        "DescribeDBClusterSnapshots",
        "DBClusterSnapshots[]",
        "[DBClusterSnapshotIdentifier, DBClusterSnapshotArn]",
        ignored="SnapshotType != 'manual' || Engine == 'neptune' || Engine == 'docdb'",
    ),
    Source(
        "EventSubscription.rds",
        "rds",
        "DescribeEventSubscriptions",
        "EventSubscriptionsList[]",
        "[CustSubscriptionId, EventSubscriptionArn]",
    ),
    Source(
        "OptionGroup.rds",
        "rds",
        "DescribeOptionGroups",
        "OptionGroupsList[]",
        "[OptionGroupName, OptionGroupArn]",
        ignored="starts_with(OptionGroupName, 'default:')",
    ),
    Source("Proxy.rds", "rds", "DescribeDBProxies", "DBProxies[]", "[DBProxyName, DBProxyArn]"),
]

DEPARTURES = [
    Departure("Instance.rds", NOT_PRINTED, INCOMPLETE, "no DbiResourceId", "^test_rds(_modify_db_e|_snapshot_c|param)"),
    Departure(
        "Instance.rds", NOT_PRINTED, LIMIT, "RDS manages a Multi-AZ cluster's members", "^test_security_hub_rds$"
    ),
]
