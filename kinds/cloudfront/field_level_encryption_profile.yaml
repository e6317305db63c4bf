kind: FieldLevelEncryptionProfile
about: Which fields of a form CloudFront encrypts, and with which keys. The external name is its id.
like: versioned
gone: NoSuchFieldLevelEncryptionProfile
configuration: FieldLevelEncryptionProfileConfig
create: { call: CreateFieldLevelEncryptionProfile, token: CallerReference, with: { CallerReference: "" },
    taken: FieldLevelEncryptionProfileAlreadyExists }
read: GetFieldLevelEncryptionProfile
findByKey: { call: ListFieldLevelEncryptionProfiles, value: "{key.name}", match: Name }
import: ListFieldLevelEncryptionProfiles
delete: DeleteFieldLevelEncryptionProfile
onDelete: noData
update: { UpdateFieldLevelEncryptionProfile: { configuration: true, fields: [name, comment, encryptionEntities] } }
key: [name]
needed: [encryptionEntities.items, encryptionEntities.items.publicKeyId, encryptionEntities.items.providerId,
  encryptionEntities.items.fieldPatterns, encryptionEntities.items.fieldPatterns.items]
unordered: [encryptionEntities.items]
fields:
  arn: { text: "arn:{partition}:cloudfront::{account}:field-level-encryption-profile/{id}" }
