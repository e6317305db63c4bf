clusterIdentifier: The cluster.
customEndpointType: Whether it leads only to readers, or to the writer too.
staticMembers: The only instances that it leads to.
excludedMembers: Or the instances that it leaves out. New ones then join by themselves.
endpoint: The host name.
