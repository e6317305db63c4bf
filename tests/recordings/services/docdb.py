from recordings.sources import Source

# DocumentDB's replies are recorded as RDS's.
SOURCES = [
    Source(
        "ClusterSnapshot.docdb",
        "rds",
        "DescribeDBClusterSnapshots",
        "DBClusterSnapshots[]",
        "[DBClusterSnapshotIdentifier, DBClusterSnapshotArn]",
        ignored="SnapshotType != 'manual' || Engine != 'docdb'",
    ),
]
