kind: Integration
about: The back end that a method calls. The external name is API-ID/RESOURCE-ID/METHOD.
like: of_method
identity: { form: "{restApiId}/{resourceId}/{httpMethod}" }
create: { call: PutIntegration, idempotent: true }
read: { instead: GetIntegration }
delete: DeleteIntegration
update:
  UpdateIntegration: { patch: patchOperations, together: true, fields: [integrationHttpMethod, uri, connectionType,
      connectionId, integrationTarget, requestParameters, requestTemplates, passthroughBehavior, contentHandling,
      timeoutMilliseconds, responseTransferMode, tlsConfig, cacheNamespace] }
  # A change to requestParameters can add and remove cache keys, so those follow in a call of their own.
  cache: { call: UpdateIntegration, patch: patchOperations, fields: [cacheKeyParameters] }
rights: [iam:PassRole@apigateway.amazonaws.com]
immutable: [type, credentials]
volatile: [cacheNamespace]
enum: [type, connectionType, contentHandling, responseTransferMode]
unset:
  clear: [uri, credentials, connectionType, connectionId, integrationTarget, requestParameters, requestTemplates,
    contentHandling, timeoutMilliseconds, tlsConfig, cacheKeyParameters]
  aws: [integrationHttpMethod, passthroughBehavior, responseTransferMode, cacheNamespace]
fields:
  id: { text: "agi-{key.restApiId}-{key.resourceId}-{key.httpMethod}" }
  # AWS keeps neither for a mock.
  integrationHttpMethod uri: { ignoredIf: want.type = MOCK }
  integrationHttpMethod: { member: httpMethod }
  connectionType: { otherwise: INTERNET }
  responseTransferMode: { otherwise: BUFFERED }
  timeoutMilliseconds: { member: timeoutInMillis, cleared: 29000 }
  passthroughBehavior: { choices: [WHEN_NO_MATCH, WHEN_NO_TEMPLATES, NEVER] }
  requestParameters requestTemplates cacheKeyParameters: { patch: inPath }
  requestTemplates: { read: read_templates }
