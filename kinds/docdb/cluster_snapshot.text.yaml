dbClusterIdentifier: The cluster to take it of, which must be of DocumentDB.
