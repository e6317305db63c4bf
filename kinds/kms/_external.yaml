# A key whose material the user brings. See material.c.
read: { where: item.Origin = EXTERNAL }
reads:
  wrapping: { call: GetParametersForImport, with: { WrappingKeySpec: RSA_3072 }, shape: shape_wrapping,
      if: progress.importing and not deleting }
update:
  material: { plan: plan_material, fields: [keyMaterialBase64SecretRef, validTo] }
  enabled:
    fields: [enabled]
    rules: [{ if: new, call: EnableKey, idempotent: true }, { call: DisableKey, idempotent: true }]
calls: { ImportKeyMaterial: { with: { ImportToken: "{raw.wrapping.ImportToken}" } } }
afterUpdate: end_import
connection: { attribute.key_material_base64: "{have.keyMaterialBase64SecretRef?}" }
notLateInit: [validTo]
protects: [keyMaterialBase64SecretRef]
unset: { clear: [description, validTo], aws: [enabled] }
fields:
  keyMaterialBase64SecretRef: { same: same_material }
  validTo: { format: check_time, normal: normal_time }
  # Without material a key can be neither enabled nor disabled.
  enabled: { ignoredIf: raw.KeyState = PendingImport }
