kind: ClusterParameterGroup
about: Engine settings for database clusters.
like: parameters
identity: { at: DBClusterParameterGroupName, family: "rds:cluster-pg" }
this: { DBClusterParameterGroupName: "{id}" }
create: CreateDBClusterParameterGroup
read: DescribeDBClusterParameterGroups
reads: { changed: DescribeDBClusterParameters, all: DescribeDBClusterParameters }
import: { call: DescribeDBClusterParameterGroups, at: "", name: "{item.DBClusterParameterGroupName}",
    only: not item.DBParameterGroupFamily = docdb*,
    except: { aws: item.DBClusterParameterGroupName = default.*, unserved: item.DBParameterGroupFamily = neptune* } }
delete: DeleteDBClusterParameterGroup
onDelete: noData
tags: { read: { with: { ResourceName: "{raw.DBClusterParameterGroupArn}" } } }
update: { parameters: { call: ModifyDBClusterParameterGroup } }
calls: { reset: ResetDBClusterParameterGroup }
fields: { arn: { from: DBClusterParameterGroupArn } }
