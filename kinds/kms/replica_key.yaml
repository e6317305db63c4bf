kind: ReplicaKey
about: A copy of a multi-Region key in another region. Deleting the object schedules the copy's deletion.
like: [key, replica]
read: { where: item.Origin = AWS_KMS }
reads: { rotation: { call: GetKeyRotationStatus, if: raw.KeySpec = SYMMETRIC_DEFAULT } }
import: { only: item.Origin = AWS_KMS and item.MultiRegionConfiguration.MultiRegionKeyType = REPLICA }
update:
  enabled:
    fields: [enabled]
    rules: [{ if: new, call: EnableKey, idempotent: true }, { call: DisableKey, idempotent: true }]
unset: { clear: [description, enabled] }
fields: { enabled: { cleared: true } }
