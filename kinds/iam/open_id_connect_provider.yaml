kind: OpenIDConnectProvider
about: An issuer whose tokens a role can trust, such as an EKS cluster. The external name is its ARN.
is: [coexists, steadyId]
identity: { by: aws, at: Arn, pattern: "arn:.*:iam::.*:oidc-provider/.*" }
this: { OpenIDConnectProviderArn: "{id}" }
gone: NoSuchEntity
create: { call: CreateOpenIDConnectProvider, id: "{reply.OpenIDConnectProviderArn}", taken: EntityAlreadyExists }
read: GetOpenIDConnectProvider
findByKey: { call: ListOpenIDConnectProviders, pick: pick_by_url }
import: ListOpenIDConnectProviders
delete: { call: DeleteOpenIDConnectProvider, idempotent: true }
onDelete: noData
tags: { put: TagOpenIDConnectProvider, drop: UntagOpenIDConnectProvider }
update:
  clients:
    fields: [clientIdList]
    rules:
      - { each: added, call: AddClientIDToOpenIDConnectProvider, with: { ClientID: "{item}" }, idempotent: true }
      - { each: removed, call: RemoveClientIDFromOpenIDConnectProvider, with: { ClientID: "{item}" }, idempotent: true }
  UpdateOpenIDConnectProviderThumbprint: [thumbprintList]
checks:
  - if: want.url = *[?#]*|*://*://* or want.url = *://* and not want.url = https://*
    refuse: url is "{want.url}", and must be an https URL with no query
key: [url]
immutable: [url]
volatile: [thumbprintList]
unordered: [thumbprintList]
unset: { aws: [thumbprintList] }
fields:
  url: { write: write_url, normal: normal_url }
  thumbprintList: { normal: normal_lower }
  arn: { text: "{id}" }
