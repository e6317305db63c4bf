kind: FieldLevelEncryptionConfig
about: Which encryption profile applies to a request. The external name is its id.
like: versioned
gone: NoSuchFieldLevelEncryptionConfig
configuration: FieldLevelEncryptionConfig
create: { call: CreateFieldLevelEncryptionConfig, token: CallerReference, with: { CallerReference: "" } }
read: GetFieldLevelEncryption
findByKey: { call: ListFieldLevelEncryptionConfigs, if: "raw.FieldLevelEncryptionConfig.CallerReference = {lostToken}" }
import: ListFieldLevelEncryptionConfigs
delete: DeleteFieldLevelEncryptionConfig
onDelete: noData
update:
  UpdateFieldLevelEncryptionConfig:
    { configuration: true, fields: [comment, queryArgProfileConfig, contentTypeProfileConfig] }
needed: [queryArgProfileConfig.forwardWhenQueryArgProfileIsUnknown, queryArgProfileConfig.queryArgProfiles.items.queryArg,
  queryArgProfileConfig.queryArgProfiles.items.profileId, contentTypeProfileConfig.forwardWhenContentTypeIsUnknown,
  contentTypeProfileConfig.contentTypeProfiles, contentTypeProfileConfig.contentTypeProfiles.items,
  contentTypeProfileConfig.contentTypeProfiles.items.format, contentTypeProfileConfig.contentTypeProfiles.items.contentType]
unordered: [queryArgProfileConfig.queryArgProfiles.items, contentTypeProfileConfig.contentTypeProfiles.items]
itemKey: [contentTypeProfileConfig.contentTypeProfiles.items.contentType]
enum: [contentTypeProfileConfig.contentTypeProfiles.items.format]
unset: { clear: [queryArgProfileConfig.queryArgProfiles, contentTypeProfileConfig.contentTypeProfiles.items.profileId] }
fields:
  arn: { text: "arn:{partition}:cloudfront::{account}:field-level-encryption-config/{id}" }
