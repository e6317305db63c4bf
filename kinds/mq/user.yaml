kind: User
about: A user of an ActiveMQ broker, from its next reboot on. The external name is the user's name, and an import needs
  brokerId beside it.
like: member
identity: { by: key, form: "{username}", within: brokerId, canonical: user_canonical }
this: { broker-id: "{key.brokerId}", username: "{key.username}" }
gone: NotFoundException
create: { call: CreateUser, taken: ConflictException }
read: { call: DescribeUser, list: null, pick: user_after_reboot }
import: { under: Broker, call: ListUsers, with: { broker-id: "{id}" }, gone: NotFoundException, at: username }
delete: DeleteUser
inForce: user_in_force
update: { UpdateUser: { together: true, fields: [consoleAccess, groups, replicationUser, passwordSecretRef] } }
connection: { attribute.password: "{have.passwordSecretRef?}" }
key: [brokerId, username]
unordered: [groups]
notLateInit: [pending]
unset: { clear: [consoleAccess, groups, replicationUser], aws: [pending] }
fields: { pending: { send: null, same: same_always } }
