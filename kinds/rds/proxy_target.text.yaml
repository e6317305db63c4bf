dbProxyName: The proxy.
targetGroupName: Its target group, which is always default.
dbInstanceIdentifier: The instance to connect to.
dbClusterIdentifier: Or the cluster.
