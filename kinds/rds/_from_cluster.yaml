# A resource that can be made from a cluster. RDS's API takes another service's clusters too, and would make one of that
# service's resources. A kind names the cluster in the read `source`.
create:
  reads:
    source: { call: DescribeDBClusters, list: DBClusters.DBCluster, gone: [DBClusterNotFoundFault, InvalidParameterValue] }
beforeCreate:
  - { if: raw.source.Engine = neptune|docdb, refuse: "the source is a {raw.source.0.Engine} cluster, and not one of RDS" }
