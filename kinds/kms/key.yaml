kind: Key
about: A KMS key. Deleting the object schedules the key's deletion, and a key that is so scheduled counts as gone.
like: key
create: { call: CreateKey, id: "{reply.KeyMetadata.KeyId}", shape: key_shape_create }
reads: { rotation: { call: GetKeyRotationStatus, if: raw.Origin = AWS_KMS and raw.KeySpec = SYMMETRIC_DEFAULT } }
import: { only: not item.Origin = EXTERNAL and not item.MultiRegionConfiguration.MultiRegionKeyType = REPLICA,
    except: { aws: not item.KeyManager = CUSTOMER } }
update:
  rotation:
    fields: [enableKeyRotation, rotationPeriodInDays]
    rules:
      - if: not has want.enableKeyRotation and not have.enableKeyRotation
        refuse: "rotationPeriodInDays needs enableKeyRotation: true"
      - { if: have.isEnabled and new = false, call: DisableKeyRotation, idempotent: true }
      - { if: have.isEnabled, call: EnableKeyRotation, with: { RotationPeriodInDays: "{want.rotationPeriodInDays?}" },
          idempotent: true }
      - &enable { if: want.isEnabled, call: EnableKey, idempotent: true }
      - refuse: "enableKeyRotation and its period cannot change while the key is disabled: set isEnabled to true"
  enabled: { fields: [isEnabled], rules: [*enable, { call: DisableKey, idempotent: true }] }
checks: [{ if: want.enableKeyRotation = false, drop: rotationPeriodInDays }]
beforeDelete: [{ if: raw.KeyManager = AWS, release: true }]
onDelete: { if: not raw.KeyManager = AWS,
    destroys: "The key stops working now, and after its deletion window nothing that it encrypted can ever be read" }
immutable: [customerMasterKeySpec, keyUsage, multiRegion, customKeyStoreId, xksKeyId]
notLateInit: [customKeyStoreId, xksKeyId]
unset:
  clear: [customerMasterKeySpec, keyUsage, customKeyStoreId, xksKeyId, enableKeyRotation, isEnabled]
  aws: [description, rotationPeriodInDays]
fields:
  customerMasterKeySpec: { cleared: SYMMETRIC_DEFAULT, member: KeySpec }
  keyUsage: { cleared: ENCRYPT_DECRYPT }
  xksKeyId: { from: XksKeyConfiguration.Id }
  enableKeyRotation: { from: rotation.KeyRotationEnabled }
  isEnabled: { cleared: true, from: Enabled }
