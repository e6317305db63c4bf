kind: ExternalKey
about: A KMS key whose material is imported. Deleting the object schedules the key's deletion.
like: [key, external]
create: { call: CreateKey, with: { Origin: EXTERNAL }, id: "{reply.KeyMetadata.KeyId}" }
onDelete: { destroys: "The key stops working now, and after its deletion window nothing that it encrypted can be read" }
import: { only: item.Origin = EXTERNAL and not item.MultiRegionConfiguration.MultiRegionKeyType = REPLICA }
immutable: [keySpec, keyUsage, multiRegion]
unset: { aws: [keySpec, keyUsage] }
