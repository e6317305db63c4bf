dbClusterIdentifier: The cluster to take it of.
dbClusterSnapshotIdentifier: The snapshot's name, in lower case.
