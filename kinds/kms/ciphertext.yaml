kind: Ciphertext
about: A value from a Secret, encrypted with a key. AWS keeps nothing, so the result is only in the object.
is: [disposable, coexists, part]
identity: { by: aws, pattern: ".+" }
read: &key { call: DescribeKey, with: { KeyId: "{key.keyId}" }, gone: NotFoundException }
create: { id: "{shortUid}-{now}", reads: { key: *key } }
beforeCreate: [{ if: not raw.key, refuse: "KMS has no key {key.keyId}: check keyId and the region" }]
update:
  encrypt:
    call: Encrypt
    with: { KeyId: "{key.keyId}", EncryptionContext: "{want.context?}" }
    shape: shape_plaintext
    keep: { blob: "{reply.CiphertextBlob}" }
    together: true
    fields: [plaintextSecretRef, plaintextWoSecretRef, plaintextWoVersion, context]
# An object that was given an external name has had no create.
afterUpdate:
  - { if: not have.ciphertextBlob, call: Encrypt, with: { KeyId: "{key.keyId}", EncryptionContext: "{want.context?}" },
      shape: shape_plaintext, keep: { blob: "{reply.CiphertextBlob}" }, idempotent: true }
connection: { attribute.plaintext: "{have.plaintextSecretRef?}" }
key: [keyId, ciphertextBlob]
needed: [keyId, plaintextSecretRef]
immutable: [keyId]
oneOf: { value: [plaintextSecretRef, plaintextWoSecretRef] }
unreadable: [context, plaintextWoVersion]
notLateInit: [context, plaintextWoVersion]
unset: { clear: [context, plaintextWoVersion] }
fields:
  keyId: { text: "{key.keyId}", normal: normal_kms_key }
  ciphertextBlob: { text: "{progress.blob|key.ciphertextBlob?}" }
  plaintextSecretRef context plaintextWoVersion: { sendUpdate: null }
  plaintextWoSecretRef: { sendUpdate: null, same: same_once_sent }
