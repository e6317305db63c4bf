kind: SubnetGroup
about: The subnets of a cache, named by the external name.
identity: { by: name }
this: { CacheSubnetGroupName: "{id}", ResourceName: "{raw.ARN}" }
create: CreateCacheSubnetGroup
read: { call: DescribeCacheSubnetGroups, gone: CacheSubnetGroupNotFoundFault }
import: { call: DescribeCacheSubnetGroups, at: CacheSubnetGroupName }
delete: { call: DeleteCacheSubnetGroup, gone: CacheSubnetGroupNotFoundFault, idempotent: true }
onDelete: noData
tags: { read: ListTagsForResource, put: AddTagsToResource, drop: RemoveTagsFromResource }
update: { ModifyCacheSubnetGroup: [description, subnetIds] }
rights: [iam:CreateServiceLinkedRole@elasticache.amazonaws.com]
needed: [subnetIds]
unset: { clear: [description] }
fields:
  description: { initial: Managed by trimtab, cleared: Managed by trimtab, member: CacheSubnetGroupDescription }
  subnetIds: { from: Subnets.Subnet.SubnetIdentifier }
