kind: ClusterParameterGroup
about: Engine settings for DocumentDB clusters. It is named by the external name.
like: rds/cluster_parameter_group
gone: DBParameterGroupNotFound
# The list has names in lower case.
read: { with: { DBClusterParameterGroupName: null }, match: DBClusterParameterGroupName, if: "not id = *[A-Z]*",
    where: &own item.DBParameterGroupFamily = docdb*, instead: { call: DescribeDBClusterParameterGroups, where: *own } }
import: { only: item.DBParameterGroupFamily = docdb*,
    except: { aws: item.DBClusterParameterGroupName = default.*, unserved: null } }
checks:
  - { if: want.family and not want.family = docdb*, refuse: "the family {want.family} is not one of DocumentDB" }
prepare: prepare_parameters
