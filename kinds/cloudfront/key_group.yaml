kind: KeyGroup
about: The public keys that a cache behaviour checks signed URLs and cookies with. The external name is its id.
like: versioned
identity: { pattern: "[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|K[A-Z0-9]{10,23}" }
gone: NoSuchResource
configuration: KeyGroupConfig
create: { call: CreateKeyGroup, taken: KeyGroupAlreadyExists }
read: GetKeyGroup
findByKey: { call: ListKeyGroups, part: KeyGroup, value: "{key.name}", match: KeyGroup.KeyGroupConfig.Name }
import: { call: ListKeyGroups, at: KeyGroup.Id }
delete: DeleteKeyGroup
onDelete: noData
update: { UpdateKeyGroup: { configuration: true, fields: [name, items, comment] } }
key: [name]
needed: [items]
