kind: UsagePlanKey
about: Puts an API key in a usage plan. The external name is the key's id, and an import needs usagePlanId beside that.
like: association
identity: { form: "{keyId}", within: usagePlanId, canonical: key_in_plan }
this: { usageplanId: "{key.usagePlanId}", keyId: "{key.keyId}" }
gone: NotFoundException
create: CreateUsagePlanKey
# A plan can have thousands of keys, and its list has all their values.
read: GetUsagePlanKey
import: { under: UsagePlan, call: GetUsagePlanKeys, with: { usageplanId: "{id}" }, gone: NotFoundException, at: id }
delete: { call: DeleteUsagePlanKey, idempotent: true }
key: [usagePlanId]
immutable: [keyType]
fields:
  usagePlanId: { text: "{key.usagePlanId}" }
  keyId: { from: id }
  keyType: { from: type }
  value: { from: null }
