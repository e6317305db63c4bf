kind: APIKey
about: A key by which usage plans tell clients apart. Its value goes only to the connection Secret.
like: tagged
this: { api_Key: "{id}" }
# AWS would make it disabled.
create: { call: CreateApiKey, with: { enabled: true } }
read: { call: GetApiKey, with: { includeValue: true } }
findByTag: { call: GetApiKeys, list: item, with: { name: "{key.name}" }, where: "item.name = {key.name}" }
import: { call: GetApiKeys, list: item }
delete: DeleteApiKey
onDelete: { destroys: "The key is deleted, and clients that hold its value are turned away" }
update: { UpdateApiKey: { patch: patchOperations, together: true, fields: [name, description, enabled, customerId] } }
connection: { attribute.value: "{raw.value?}" }
key: [name]
immutable: [valueSecretRef]
# A key that was switched off after a leak stays so, unless the spec says.
notLateInit: [enabled]
protects: [enabled]
unset: { clear: [description, enabled, customerId] }
fields:
  enabled: { cleared: true }
  arn: { text: "arn:{partition}:apigateway:{region}::/apikeys/{id}" }
