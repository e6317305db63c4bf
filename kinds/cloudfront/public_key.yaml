kind: PublicKey
about: A key that checks signed URLs and cookies, or encrypts fields. The external name is its id.
like: versioned
gone: NoSuchPublicKey
configuration: PublicKeyConfig
create: { call: CreatePublicKey, token: CallerReference, with: { CallerReference: "" }, taken: PublicKeyAlreadyExists }
read: GetPublicKey
findByKey: { call: ListPublicKeys, value: "{key.name}", match: Name }
import: ListPublicKeys
delete: DeletePublicKey
onDelete: noData
update: { UpdatePublicKey: { configuration: true, fields: [comment] } }
connection: { attribute.encoded_key: "{raw.PublicKeyConfig.EncodedKey}" }
key: [name]
immutable: [name, encodedKeySecretRef]
unset: { aws: [name] }
fields:
  name: { initial: "trimtab-{shortUid}" }
