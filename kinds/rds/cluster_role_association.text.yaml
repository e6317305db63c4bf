dbClusterIdentifier: The cluster.
