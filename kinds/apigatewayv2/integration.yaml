kind: Integration
about: A back end that an API's routes pass requests to.
like: [assigned, in_api, marked]
identity: { at: integrationId }
this: { integrationId: "{id}" }
create: { call: CreateIntegration, id: "{reply.integrationId}" }
read: { call: GetIntegrations, where: "item.integrationId = {id}" }
findByKey: { call: GetIntegrations }
import: { call: GetIntegrations, name: "{item.integrationId}" }
delete: DeleteIntegration
update:
  UpdateIntegration:
    with: &sort { integrationType: "{raw.integrationType}", integrationSubtype: "{raw.integrationSubtype?}" }
    shape: shape_integration
    together: true
    changedOnly: true
    fields: [description, timeoutMilliseconds, &optional [integrationUri, integrationMethod, connectionType,
      connectionId, credentialsArn, payloadFormatVersion, contentHandlingStrategy, passthroughBehavior,
      templateSelectionExpression, requestParameters, requestTemplates, responseParameters, tlsConfig]]
afterUpdate:
  - { if: "raw.description = trimtab-{uid}", call: UpdateIntegration, with: *sort, shape: shape_unmark_integration,
      idempotent: true }
rights: [iam:PassRole@apigateway.amazonaws.com]
needed: [responseParameters.statusCode, responseParameters.mappings]
immutable: [integrationType, integrationSubtype]
notLateInit: [integrationMethod]
whole: [tlsConfig]
unordered: [responseParameters]
zeroIsUnset: [timeoutMilliseconds]
enum: [integrationType, connectionType, contentHandlingStrategy, passthroughBehavior]
unset: { clear: [*optional, integrationSubtype], aws: [timeoutMilliseconds] }
fields:
  timeoutMilliseconds: { member: timeoutInMillis }
  # A function is always called with POST, which AWS then reports.
  integrationMethod: { ignoredIf: not want.integrationMethod and have.integrationType = AWS|AWS_PROXY }
  connectionType: { otherwise: INTERNET }
  passthroughBehavior: { otherwise: WHEN_NO_MATCH }
  payloadFormatVersion: { initial: "1.0", cleared: "1.0" }
  requestParameters: { write: write_request_parameters }
  responseParameters: { read: read_response_parameters, write: write_response_parameters }
  tlsConfig: { write: write_block }
