kind: ParameterGroup
about: Engine settings for caches. The external name is the group's name.
identity: { by: key, form: "{name}", at: CacheParameterGroupName }
this: { CacheParameterGroupName: "{id}", ResourceName: "{raw.ARN}" }
gone: CacheParameterGroupNotFound
create: { call: CreateCacheParameterGroup, taken: CacheParameterGroupAlreadyExists }
read: DescribeCacheParameterGroups
# A parameter that is set to its default does not count as the user's, so all are read.
reads: { all: { call: DescribeCacheParameters, list: Parameters.Parameter, dispensable: true } }
# AWS makes the default groups, and those of global datastores, by itself.
import: { call: DescribeCacheParameterGroups, at: "", name: "{item.CacheParameterGroupName}",
    except: { aws: item.CacheParameterGroupName = default.*, service: item.IsGlobal } }
delete: DeleteCacheParameterGroup
onDelete: noData
tags: { read: ListTagsForResource, put: AddTagsToResource, drop: RemoveTagsFromResource }
update: { parameters: { call: ModifyCacheParameterGroup, plan: plan_parameters, fields: [parameter] } }
calls: { ResetCacheParameterGroup: { idempotent: true } }
immutable: [name, family, description]
needed: [parameter.name]
unset: { clear: [description, parameter], aws: [parameter.value] }
fields:
  name: { member: CacheParameterGroupName, normal: normal_lower }
  family: { member: CacheParameterGroupFamily }
  # Upstream's default, which a group that moves over from there has.
  description: { initial: Managed by Terraform, cleared: Managed by Terraform }
  parameter: { send: "ParameterNameValues.ParameterNameValue[]", from: all, unordered: true, protects: true,
      where: "item.Source = user or want.parameter.name = {item.ParameterName}" }
  parameter.name: { member: ParameterName, itemKey: true, normal: normal_lower }
  parameter.value: { member: ParameterValue, mayBeEmpty: true }
