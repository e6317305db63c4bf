kind: UserGroup
about: The users that may connect to the caches which have the group. The external name is the group's id.
like: tagged
identity: { at: UserGroupId }
this: { UserGroupId: "{id}" }
gone: UserGroupNotFound
create: { call: CreateUserGroup, taken: UserGroupAlreadyExists }
read: DescribeUserGroups
import: { call: DescribeUserGroups, except: { aws: item = default.* } }
delete: DeleteUserGroup
onDelete: noData
update:
  # A group has one user of each name and may need one named default, so a user is replaced in one call.
  users:
    fields: [userIds]
    rules:
      - { if: not removed, call: ModifyUserGroup, with: { UserIdsToAdd: "{added}" } }
      - { if: not added, call: ModifyUserGroup, with: { UserIdsToRemove: "{removed}" } }
      - { call: ModifyUserGroup, with: { UserIdsToAdd: "{added}", UserIdsToRemove: "{removed}" } }
  ModifyUserGroup: [engine]
notLateInit: [userIds]
unset: { clear: [userIds] }
fields: { userIds: { normal: normal_lower } }
