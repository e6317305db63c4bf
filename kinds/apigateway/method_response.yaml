kind: MethodResponse
about: A status that a method can answer with. The external name is API-ID/RESOURCE-ID/METHOD/STATUS.
like: of_method
identity: { form: "{restApiId}/{resourceId}/{httpMethod}/{statusCode}" }
create: PutMethodResponse
read: { instead: GetMethodResponse }
delete: DeleteMethodResponse
update: { UpdateMethodResponse: { patch: patchOperations, together: true, fields: [responseParameters, responseModels] } }
unset: { clear: [responseParameters, responseModels] }
fields:
  id: { text: "agmr-{key.restApiId}-{key.resourceId}-{key.httpMethod}-{key.statusCode}" }
  responseParameters: { patch: inPath, choices: ["true", "false"] }
  responseModels: { patch: inPath }
