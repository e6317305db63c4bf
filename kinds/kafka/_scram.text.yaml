clusterArn: The cluster, which must admit SCRAM.
