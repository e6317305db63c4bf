kind: ParameterGroup
about: Engine settings for database instances.
like: parameters
identity: { at: DBParameterGroupName }
this: { DBParameterGroupName: "{id}" }
create: CreateDBParameterGroup
read: DescribeDBParameterGroups
reads: { changed: DescribeDBParameters, all: DescribeDBParameters }
import: DescribeDBParameterGroups
delete: DeleteDBParameterGroup
tags: { read: { with: { ResourceName: "{raw.DBParameterGroupArn}" } } }
update: { parameters: { call: ModifyDBParameterGroup } }
calls: { reset: ResetDBParameterGroup }
beforeDelete: { if: have.skipDestroy, release: true }
onDelete: noData
local: [skipDestroy]
fields: { arn: { from: DBParameterGroupArn } }
