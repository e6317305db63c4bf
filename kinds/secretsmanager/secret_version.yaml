kind: SecretVersion
about: A value of a secret, taken from a Kubernetes Secret. The external name is SECRET|VERSION.
is: [disposable, coexists]
identity: { by: aws, at: VersionId, form: "{secretId}|{versionId}", accepts: secret_version_is_id,
    canonical: canonical }
this: { SecretId: "{key.secretId}" }
gone: ResourceNotFoundException
create: { call: PutSecretValue, with: { SecretId: null }, id: "{key.secretId}|{reply.VersionId}" }
read: { call: ListSecretVersionIds, with: { IncludeDeprecated: true, MaxResults: 100 }, pick: pick_version,
    after: { call: DescribeSecret, where: not item.DeletedDate } }
successor: { call: DescribeSecret, with: { SecretId: "{key.secretId}" }, gone: ResourceNotFoundException,
    pick: pick_current }
import: { call: ListSecrets, with: { MaxResults: 100 }, add: add_current, misses: the versions that are not current }
update:
  value: { plan: plan_value,
      fields: [secretStringSecretRef, secretBinarySecretRef, secretStringWoSecretRef, secretStringWoVersion] }
  stages: { plan: plan_stages, fields: [versionStages] }
calls: { UpdateSecretVersionStage: {} }
prepare: secret_version_prepare
afterUpdate: note_first_number
beforeDelete: secret_version_before_delete
connection: { attribute.secret_string: "{have.secretStringSecretRef?}",
    attribute.secret_binary: "{have.secretBinarySecretRef?}" }
rights: [kms:Decrypt, kms:GenerateDataKey]
key: [secretId]
needed: [secretId, secretStringSecretRef]
immutable: [secretId]
notLateInit: [secretStringWoVersion]
volatile: [versionStages]
oneOf: { value: [secretStringSecretRef, secretBinarySecretRef, secretStringWoSecretRef] }
unset: { aws: [secretStringWoVersion, versionStages] }
fields:
  arn secretArn: { from: secret.ARN }
  hasSecretStringWo: { read: read_write_only }
  secretId: { text: "{key.secretId}", same: same_secret }
  secretStringSecretRef: { send: SecretString }
  secretBinarySecretRef: { send: SecretBinary }
  secretStringWoSecretRef: { same: same_write_only, send: SecretString }
  secretStringWoVersion: { text: "{progress.secretStringWoVersion?}", same: same_number, send: null }
  versionStages: { same: same_stages }
