kind: ResourceServer
about: An API whose scopes a pool's access tokens can carry. The external name is POOL|IDENTIFIER.
like: in_pool
identity: { by: key, form: "{userPoolId}|{identifier}" }
this: { Identifier: "{key.identifier}" }
create: CreateResourceServer
read: { call: ListResourceServers, match: Identifier, value: "{key.identifier}" }
import: { call: ListResourceServers, at: Identifier, name: "{id}|{item}" }
delete: DeleteResourceServer
onDelete: noData
update: { UpdateResourceServer: { together: true, fields: [name, scope] } }
needed: [scope.scopeName, scope.scopeDescription]
itemKey: [scope.scopeName]
unordered: [scope]
unset: { clear: [scope] }
fields: { scopeIdentifiers: { from: Scopes.ScopeName, read: read_scope_identifiers } }
