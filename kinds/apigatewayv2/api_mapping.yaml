kind: APIMapping
about: Serves a stage under a path of a domain name.
like: assigned
is: [disposable]
identity: { at: apiMappingId, within: domainName }
this: { domainName: "{key.domainName}", apiMappingId: "{id}" }
create: { call: CreateApiMapping, id: "{reply.apiMappingId}", taken: ConflictException }
read: { call: GetApiMappings, where: "item.apiMappingId = {id}" }
findByKey: { call: GetApiMappings, with: { domainName: "{key.domainName}" }, gone: NotFoundException,
    where: "item.apiMappingKey = {key.apiMappingKey} or not item.apiMappingKey|key.apiMappingKey" }
import: { under: DomainName, call: GetApiMappings, with: { domainName: "{id}" }, gone: NotFoundException,
    at: apiMappingId }
delete: DeleteApiMapping
update:
  UpdateApiMapping: { with: { apiId: "{raw.apiId}" }, together: true, changedOnly: true,
      fields: [apiId, stage, apiMappingKey] }
key: [domainName, apiMappingKey]
needed: [domainName, apiId, stage]
immutable: [domainName]
unset: { clear: [apiMappingKey] }
fields:
  domainName: { text: "{key.domainName}" }
