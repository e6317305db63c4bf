name: Its name, which no other in the API has.
authorizerType: JWT, or REQUEST for a function.
identitySources: Where a request has its credentials, such as $request.header.Authorization.
jwtConfiguration: Which tokens are accepted.
jwtConfiguration.issuer: The URL of the provider that signs them.
jwtConfiguration.audience: The recipients of which a token must name one.
authorizerUri: The function's invokeArn.
authorizerCredentialsArn: The role that API Gateway calls the function with. By default the function's own policy counts.
authorizerPayloadFormatVersion: In an HTTP API, the form of what the function gets, "1.0" or "2.0".
enableSimpleResponses: With "2.0", whether the function answers yes or no in place of a policy.
authorizerResultTtlInSeconds: How long an HTTP API remembers the function's answer. With identitySources it starts at 300.
