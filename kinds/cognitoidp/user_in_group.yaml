kind: UserInGroup
about: A user's membership of a group. The external name is POOL,GROUP,USER.
like: [association, in_pool]
identity: { form: "{userPoolId},{groupName},{username}" }
this: { GroupName: "{key.groupName}", Username: "{key.username}" }
gone: [ResourceNotFoundException, UserNotFoundException]
# CloudTrail hides a user's name.
namedBy: "{key.userPoolId}{key.groupName}"
create: AdminAddUserToGroup
read: { call: AdminListGroupsForUser, match: GroupName, value: "{key.groupName}" }
import: { under: UserGroup, call: ListUsersInGroup, with: { UserPoolId: "{key.userPoolId}", GroupName: "{key.name}" },
    at: Username, name: "{key.userPoolId},{key.name},{item}" }
delete: AdminRemoveUserFromGroup
fields: { username: { text: "{key.username}", refValue: nameInId } }
