kind: Group
about: A set of users who share its policies. The external name is its name.
like: entity
identity: { serial: GroupId }
this: { GroupName: "{id}" }
create: CreateGroup
# The reply also lists the members, page by page, and they are no part of this kind.
read: { call: GetGroup, list: Group, paged: false }
renamed: { call: ListGroups, with: { MaxItems: 1000 }, value: "{serial}", match: GroupId }
import: { call: ListGroups, with: { MaxItems: 1000 }, at: GroupName }
delete: DeleteGroup
onDelete: noData
update: { UpdateGroup: [path] }
fields:
  path: { immutable: false, sendUpdate: NewPath }
  uniqueId: { from: GroupId }
