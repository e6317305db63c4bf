kind: IntegrationResponse
about: Turns some of a back end's answers into one of a method's responses. The external name is API-ID/RESOURCE-ID/METHOD/STATUS.
like: of_method
identity: { form: "{restApiId}/{resourceId}/{httpMethod}/{statusCode}" }
create: { call: PutIntegrationResponse, idempotent: true }
read: { instead: GetIntegrationResponse }
delete: DeleteIntegrationResponse
update:
  PutIntegrationResponse: { together: true,
      fields: &all [selectionPattern, responseParameters, responseTemplates, contentHandling] }
enum: [contentHandling]
omitZero: [selectionPattern, contentHandling]
unset: { clear: *all }
fields:
  id: { text: "agir-{key.restApiId}-{key.resourceId}-{key.httpMethod}-{key.statusCode}" }
  responseTemplates: { read: read_templates }
