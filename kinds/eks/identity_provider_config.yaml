kind: IdentityProviderConfig
about: An OpenID Connect provider whose users can sign in to a cluster. The external name is the configuration's name.
like: in_cluster
identity: { by: name, within: clusterName, serial: identityProviderConfigArn, nameIn: after_colon }
this: { identityProviderConfig.type: oidc, identityProviderConfig.name: "{id}", resourceArn: "{have.arn}" }
create: { call: AssociateIdentityProviderConfig, with: { oidc.identityProviderConfigName: "{id}" } }
read: { call: DescribeIdentityProviderConfig, list: identityProviderConfig.oidc }
states: { at: status, busy: CREATING, deleting: DELETING, unready: CREATING }
import: { call: ListIdentityProviderConfigs, at: name }
delete: DisassociateIdentityProviderConfig
onDelete: noData
tags: { put: TagResource, drop: UntagResource }
needed: [oidc.issuerUrl, oidc.clientId]
immutable: [oidc]
omitZero: [oidc.requiredClaims]
unset: { clear: [oidc] }
fields:
  oidc: { from: "" }
  id: { text: "{key.clusterName}:{id}" }
  arn: { from: identityProviderConfigArn }
