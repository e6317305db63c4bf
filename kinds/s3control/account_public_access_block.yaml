kind: AccountPublicAccessBlock
about: An account's guards against public access to any of its buckets. Deleting the object removes all four. The
  external name is the account's id.
like: [account, owned]
endpoint: { global: true }
identity: { form: "{accountId}" }
gone: NoSuchPublicAccessBlockConfiguration
create: { call: PutPublicAccessBlock,
    with: { BlockPublicAcls: false, IgnorePublicAcls: false, BlockPublicPolicy: false, RestrictPublicBuckets: false } }
read: GetPublicAccessBlock
import: { call: GetPublicAccessBlock, gone: NoSuchPublicAccessBlockConfiguration, name: "{account}" }
delete: { call: DeletePublicAccessBlock, idempotent: true }
update:
  guards: { call: PutPublicAccessBlock, together: true,
      fields: &guards [blockPublicAcls, blockPublicPolicy, ignorePublicAcls, restrictPublicBuckets] }
unset: { clear: *guards }
fields:
  blockPublicAcls blockPublicPolicy ignorePublicAcls restrictPublicBuckets: { otherwise: false }
