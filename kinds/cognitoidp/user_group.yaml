kind: UserGroup
about: A group of a pool's users. The external name is POOL/NAME.
like: in_pool
identity: { by: key, form: "{userPoolId}/{name}" }
this: { GroupName: "{key.name}" }
create: { call: CreateGroup, taken: GroupExistsException }
read: { call: ListGroups, match: GroupName, value: "{key.name}" }
import: { call: ListGroups, at: GroupName, name: "{id}/{item}" }
delete: DeleteGroup
onDelete: { destroys: The record of who belongs to the group is deleted }
update: { UpdateGroup: { together: true, fields: [description, precedence, roleArn] } }
rights: [iam:PassRole@cognito-idp.amazonaws.com]
notLateInit: [roleArn]
unset: { clear: [description, roleArn], aws: [precedence] }
fields:
  name: { member: GroupName }
  # AWS can give a group a role, or another, and has no way to take it away.
  roleArn: { notAdded: true, otherwise: "", omitZero: true }
