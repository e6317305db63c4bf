with:
  ListClusters: &page { maxResults: 100 }
  ListClustersV2: { maxResults: 100, clusterTypeFilter: SERVERLESS }
  ListConfigurations: *page
  ListReplicators: *page
  ListScramSecrets: *page
  ListVpcConnections: *page
transient:
  - BadRequestException: is in use
