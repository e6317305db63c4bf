routeKey: Which requests it takes, such as "GET /pets/{id}", $connect or $default.
target: Where they go, as integrations/ID.
authorizationType: NONE, the default, AWS_IAM, JWT or CUSTOM. Removing it opens the route to everybody.
authorizerId: The authorizer, for JWT and CUSTOM.
authorizationScopes: For JWT, the scopes of which a token must have one.
apiKeyRequired: In a WebSocket API, whether a request needs an API key.
operationName: A name for it in exported OpenAPI documents.
requestModels: In a WebSocket API, the names of the models that messages are checked against, by key.
modelSelectionExpression: What picks one of those.
routeResponseSelectionExpression: With $default, the back end's reply goes back to the client.
requestParameter: In a WebSocket API, the headers and query parameters that a request may have.
requestParameter.requestParameterKey: Which one, as route.request.header.NAME or route.request.querystring.NAME.
requestParameter.required: Whether a request without it is refused.
