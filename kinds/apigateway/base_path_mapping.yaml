kind: BasePathMapping
about: Serves a REST API under a path of a custom domain name. The external name is DOMAIN/PATH, and for a private domain
  DOMAIN/PATH/DOMAIN-ID. PATH may be empty.
like: member
identity: { by: key, derive: derive_mapping, parse: parse_mapping }
this: { domain_name: "{key.domainName}", domainNameId: "{key.domainNameId?}", base_path: "{raw.basePath}" }
gone: NotFoundException
create: CreateBasePathMapping
# AWS calls the empty path "(none)".
read: { call: GetBasePathMappings, where: "item.basePath = {key.basePath} or not key.basePath and item.basePath = (none)" }
import: { under: DomainName, call: GetBasePathMappings, gone: NotFoundException, add: add_mapping,
    with: { domain_name: "{key.domainName}", domainNameId: "{key.domainNameId?}" } }
delete: { call: DeleteBasePathMapping, idempotent: true }
update: { UpdateBasePathMapping: { patch: patchOperations, together: true, fields: [apiId, stageName] } }
checks:
  - { if: want.basePath = (none)|*/*, refuse: "basePath is one part of a path, with no slash: for the root, leave it out" }
key: [domainName, basePath, domainNameId]
needed: [apiId]
unset: { clear: [basePath, domainNameId, stageName] }
fields:
  domainName: { text: "{key.domainName}" }
  domainNameId: { text: "{key.domainNameId?}", needed: false }
  basePath: { where: not item = (none), needed: false }
  apiId: { member: restApiId, sendUpdate: /restapiId }
  stageName: { member: stage }
