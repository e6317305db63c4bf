kind: GroupMembership
about: All the members of a group. Any other user is taken out of it. The external name is the name that the spec
  had at first.
like: membership
identity: { canonical: group_membership_canonical }
this: { GroupName: "{key.group}" }
create: { id: "{want.name}" }
read: { call: GetGroup, list: Group, paged: false }
reads: { members: { call: GetGroup, list: Users } }
update:
  users:
    fields: [users]
    rules:
      - note_members
      - { each: removed, call: RemoveUserFromGroup, with: { UserName: "{item}" }, gone: NoSuchEntity, idempotent: true }
      - { each: added, call: AddUserToGroup, with: { UserName: "{item}" }, idempotent: true }
calls: { leave: { call: RemoveUserFromGroup, with: { UserName: "{each}" }, gone: NoSuchEntity, idempotent: true } }
beforeDelete: remove_members
key: [group]
fields:
  group: { from: GroupName }
  name: { text: "{id}", same: same_always }
  users: { normal: normal_lower, from: members.UserName }
