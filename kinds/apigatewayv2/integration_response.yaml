kind: IntegrationResponse
about: How a WebSocket API turns a back end's reply into a message.
like: [assigned, in_api]
identity: { at: integrationResponseId, within: integrationId }
this: { integrationId: "{key.integrationId}", integrationResponseId: "{id}" }
create: { call: CreateIntegrationResponse, id: "{reply.integrationResponseId}", taken: ConflictException }
read: { call: GetIntegrationResponses, where: "item.integrationResponseId = {id}" }
findByKey: { call: GetIntegrationResponses, where: "item.integrationResponseKey = {key.integrationResponseKey}",
    with: { integrationId: "{key.integrationId}" } }
import: { under: Integration, call: GetIntegrationResponses, with: { apiId: "{key.apiId}", integrationId: "{id}" },
    gone: [NotFoundException, BadRequestException], at: integrationResponseId, except: null }
delete: DeleteIntegrationResponse
update:
  UpdateIntegrationResponse: { together: true, changedOnly: true, fields: [integrationResponseKey,
      &optional [contentHandlingStrategy, responseTemplates, templateSelectionExpression]] }
key: [integrationResponseKey]
enum: [contentHandlingStrategy]
unset: { clear: *optional }
fields:
  integrationId: { key: true, needed: true, immutable: true, parent: true, text: "{key.integrationId}" }
