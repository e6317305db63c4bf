name: What the authorizer is called, which no other of the API is.
type: "TOKEN or REQUEST for a function, and COGNITO_USER_POOLS for user pools. Default: TOKEN."
authorizerUri: The invoke ARN of the function that decides.
authorizerCredentials: The role that API Gateway calls the function with. Without it, the function's own policy must allow the call.
identitySource: "Where a request has the caller's identity. Default: method.request.header.Authorization. An uncached REQUEST authorizer may have \"\"."
identityValidationExpression: A regular expression that a token must match before it is looked at further.
authorizerResultTtlInSeconds: "How long a decision is remembered, from 0 to 3600. Default: 300."
providerArns: The user pools whose tokens are accepted.
arn: Its ARN.
