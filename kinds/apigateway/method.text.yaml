authorization: "Who may call it: NONE for anyone, AWS_IAM, CUSTOM or COGNITO_USER_POOLS."
authorizerId: For the last two, the authorizer's id.
authorizationScopes: With user pools, the scopes of which an access token needs one.
apiKeyRequired: Whether a request needs an API key.
operationName: What the method is called in generated SDKs.
requestValidatorId: The id of the validator that checks requests.
requestParameters: The parameters that it takes, each as method.request.PLACE.NAME, and whether they are required.
requestModels: The name of the body's model, by media type.
