kind: UserGroupMembership
about: Some of a user's groups. The user's other groups are left alone, so several objects can share a user.
like: membership
identity: { within: user }
this: { UserName: "{key.user}" }
create: { id: "trimtab-{shortUid}" }
read: GetUser
reads: { members: { call: ListGroupsForUser, list: Groups } }
update:
  groups:
    fields: [groups]
    rules:
      - note_members
      - { each: removed, call: RemoveUserFromGroup, with: { GroupName: "{item}" }, gone: NoSuchEntity,
          idempotent: true }
      - { each: added, call: AddUserToGroup, with: { GroupName: "{item}" }, idempotent: true }
calls: { leave: { call: RemoveUserFromGroup, with: { GroupName: "{each}" }, gone: NoSuchEntity, idempotent: true } }
beforeDelete: remove_members
key: [user]
fields:
  user: { from: UserName }
  groups: { normal: normal_lower, from: members.GroupName, read: read_own_groups }
