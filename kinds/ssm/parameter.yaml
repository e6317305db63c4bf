kind: Parameter
about: A value in Parameter Store. Its name in AWS is the external name, such as /shop/db/password.
like: tagged
identity: { by: name, at: Name, canonical: canonical_parameter }
this: { Name: "{id}", ResourceType: Parameter }
create: { call: PutParameter, keep: &version { version: "{reply.Version}" } }
read: { call: DescribeParameters, batch: ParameterFilters.0.Values, most: 50,
    with: { ParameterFilters.0.Key: Name, ParameterFilters.0.Option: Equals } }
# A value is read only where the spec has it in the clear, and is never decrypted.
reads:
  plain: { call: GetParameters, list: Parameters, batch: Names, most: 10, match: Name,
      if: want.insecureValue and not raw.Type = SecureString and not deleting }
import: DescribeParameters
delete: { call: DeleteParameter, gone: ParameterNotFound }
onDelete: { destroys: "Its value is deleted, with all earlier versions" }
update:
  put:
    together: true
    fields: [type, valueSecretRef, valueWoSecretRef, valueWoVersion, insecureValue, description, allowedPattern, keyId,
        tier]
    rules:
      - { if: has want.overwrite and not want.overwrite, refuse: "{field} differs, and overwrite is false" }
      - { if: want.valueSecretRef, send: true, call: PutParameter, shape: shape_overwrite, keep: *version }
      - { send: true, call: PutParameter, shape: shape_overwrite }
checks:
  - if: want.insecureValue and want.type = SecureString
    refuse: a SecureString takes its value from a Secret, so use valueSecretRef in place of insecureValue
  - { if: want.valueWoSecretRef and not has want.valueWoVersion, refuse: valueWoSecretRef needs valueWoVersion }
afterUpdate: note_version
connection: { attribute.value: "{have.valueSecretRef?}" }
rights: [kms:Encrypt, kms:GenerateDataKey]
needed: [valueSecretRef]
oneOf: { value: [valueSecretRef, valueWoSecretRef, insecureValue] }
immutable: [dataType]
local: [overwrite]
enum: [type, tier]
notLateInit: [insecureValue, tier, arn]
unset:
  clear: [description, allowedPattern, valueWoVersion]
  aws: [insecureValue, keyId, tier, dataType, arn]
fields:
  arn: { send: null, same: same_always }
  valueSecretRef: { send: Value, same: same_value }
  valueWoSecretRef: { send: Value, same: same_write_only }
  valueWoVersion: { send: null, unreadable: true, afterCreate: false }
  hasValueWo: { read: read_write_only }
  insecureValue: { send: Value, from: plain, read: read_plain_value }
  keyId: { ignoredIf: want.type = String|StringList or not want.type and not have.type = SecureString }
  tier: { otherwise: Standard, same: same_tier, fixed: fixed_tier }
  dataType: { otherwise: text }
