kind: API
about: An HTTP or WebSocket API. Deleting it deletes its routes, integrations and stages.
like: [assigned, tagged]
identity: { at: apiId }
this: { apiId: "{id}" }
create: { call: CreateApi, id: "{reply.apiId}" }
read: { call: GetApis, where: "item.apiId = {id}" }
findByTag: { call: GetApis, tags: tags }
import: { at: apiId }
delete: DeleteApi
onDelete: { destroys: "Its routes, deployments and stages are deleted, whoever made them, and its URL is lost" }
# An OpenAPI document can set other fields too, so it goes first and they are mended after it.
update:
  ReimportApi: { with: { failOnWarnings: "{have.failOnWarnings?}" }, fields: [body] }
  settings: { call: UpdateApi, together: true, changedOnly: true, fields: [name, ipAddressType,
      &plain [description, version, routeSelectionExpression, apiKeySelectionExpression, disableExecuteApiEndpoint]] }
  quick: { call: UpdateApi, together: true, changedOnly: true, fields: &quick [target, routeKey, credentialsArn] }
  cors:
    fields: [corsConfiguration]
    rules: [{ if: new, send: true, call: UpdateApi }, { call: DeleteCorsConfiguration, idempotent: true }]
rights: [iam:PassRole@apigateway.amazonaws.com]
immutable: [protocolType]
local: [failOnWarnings]
unreadable: [body, *quick]
afterCreate: [body]
notLateInit: [description, version, corsConfiguration]
whole: [corsConfiguration]
enum: [protocolType, ipAddressType]
unset: { clear: [*plain, corsConfiguration], aws: [body, ipAddressType, *quick] }
fields:
  body: { normal: normal_json }
  routeSelectionExpression: { cleared: $request.method $request.path }
  apiKeySelectionExpression: { cleared: $request.header.x-api-key }
  corsConfiguration: { write: write_cors }
  corsConfiguration.allowHeaders corsConfiguration.allowMethods: { normal: normal_lower }
  corsConfiguration.allowOrigins corsConfiguration.exposeHeaders: { normal: normal_lower }
  arn: { text: "arn:{partition}:apigateway:{region}::/apis/{id}" }
  executionArn: { text: "arn:{partition}:execute-api:{region}:{account}:{id}" }
