kind: Method
about: An HTTP method of a REST API's resource. The external name is API-ID/RESOURCE-ID/METHOD. Its integration and responses
  are deleted with it.
like: of_method
identity: { form: "{restApiId}/{resourceId}/{httpMethod}" }
create: PutMethod
read: { instead: GetMethod }
delete: DeleteMethod
update:
  UpdateMethod: { patch: patchOperations, together: true, fields: [authorization, &optional [authorizerId, authorizationScopes,
      apiKeyRequired, operationName, requestValidatorId, requestParameters, requestModels]] }
omitZero: [operationName, requestValidatorId]
unset: { clear: *optional }
fields:
  id: { text: "agm-{key.restApiId}-{key.resourceId}-{key.httpMethod}" }
  authorization: { member: authorizationType }
  authorizationScopes: { patch: inValue }
  requestParameters requestModels: { patch: inPath }
  requestParameters: { choices: ["true", "false"] }
