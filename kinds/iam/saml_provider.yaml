kind: SAMLProvider
about: An identity provider whose SAML assertions a role can trust. The external name is its name.
identity: { by: name, pattern: "[A-Za-z0-9._-]+", nameIn: after_slash }
this: { SAMLProviderArn: "arn:{partition}:iam::{account}:saml-provider/{id}" }
gone: NoSuchEntity
create: { call: CreateSAMLProvider, with: { Name: "{id}" } }
read: { call: GetSAMLProvider, list: null }
import: { call: ListSAMLProviders, add: add_saml_provider }
delete: DeleteSAMLProvider
onDelete: noData
tags: { put: TagSAMLProvider, drop: UntagSAMLProvider }
update: { UpdateSAMLProvider: [samlMetadataDocument] }
fields:
  id arn: { text: "arn:{partition}:iam::{account}:saml-provider/{id}" }
