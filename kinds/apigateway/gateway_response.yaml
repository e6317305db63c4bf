kind: GatewayResponse
about: What a REST API answers when API Gateway itself refuses a request. The external name is API-ID/TYPE. Deleting the object
  brings back AWS's answer.
like: [part, association]
identity: { form: "{restApiId}/{responseType}" }
this: { response_type: "{key.responseType}" }
create: { call: PutGatewayResponse, idempotent: true }
# Every type is always listed, with AWS's own answer where it has no other.
read: { call: GetGatewayResponses, match: responseType, value: "{key.responseType}", where: not item.defaultResponse }
import: { call: GetGatewayResponses, at: "", only: not item.defaultResponse, name: "{id}/{item.responseType}" }
delete: DeleteGatewayResponse
update: { PutGatewayResponse: { together: true, fields: [statusCode, responseParameters, responseTemplates] } }
volatile: [statusCode]
enum: [responseType]
unset: { clear: [responseParameters, responseTemplates], aws: [statusCode] }
fields:
  id: { text: "aggr-{key.restApiId}-{key.responseType}" }
  responseTemplates: { cleared: { application/json: '{"message":$context.error.messageString}' } }
