description: What the connection is for.
authorizationType: How requests prove who sends them.
authParameters: The credentials for that type, and what else each request carries.
authParameters.apiKey: For API_KEY.
authParameters.apiKey.key: The header's name.
authParameters.apiKey.valueSecretRef: The key of a Secret that has its value.
authParameters.basic: For BASIC.
authParameters.basic.username: The user's name.
authParameters.basic.passwordSecretRef: The key of a Secret that has the password.
authParameters.oauth: For OAUTH_CLIENT_CREDENTIALS.
authParameters.oauth.authorizationEndpoint: The URL that gives tokens.
authParameters.oauth.httpMethod: The method of a request for one.
authParameters.oauth.clientParameters: Who asks for it.
authParameters.oauth.clientParameters.clientId: The client's id.
authParameters.oauth.clientParameters.clientSecretSecretRef: The key of a Secret that has the client's secret.
authParameters.oauth.oauthHttpParameters: What a request for a token carries.
authParameters.invocationHttpParameters: What each request to a destination carries.
authParameters.connectivityParameters: For a token endpoint that is private.
invocationConnectivityParameters: For destinations that are private.
kmsKeyIdentifier: The key that encrypts the credentials, in place of one that AWS owns.
secretArn: The secret in which EventBridge keeps the credentials.
