kind: IdentityProvider
about: An outside service that a pool's users can sign in with. The external name is POOL:NAME.
like: in_pool
identity: { by: key, form: "{userPoolId}:{providerName}" }
this: { ProviderName: "{key.providerName}" }
create: { call: CreateIdentityProvider, taken: DuplicateProviderException }
read: DescribeIdentityProvider
import: { call: ListIdentityProviders, at: ProviderName, name: "{id}:{item}" }
delete: DeleteIdentityProvider
onDelete: noData
update:
  # AWS may discover a removed endpoint again, so a removal is done once it has been sent.
  details: { call: UpdateIdentityProvider, fields: [providerDetails], keep: { details: false } }
  UpdateIdentityProvider: [attributeMapping, idpIdentifiers]
afterUpdate: note_details
immutable: [providerType]
private: [providerDetails]
unordered: [idpIdentifiers]
enum: [providerType]
unset: { clear: [idpIdentifiers], aws: [attributeMapping] }
fields:
  providerDetails: { read: read_details, write: write_details, same: same_details }
  attributeMapping: { same: same_mapping }
