integrationType: AWS_PROXY or HTTP_PROXY, and in a WebSocket API also AWS, HTTP or MOCK.
integrationSubtype: For AWS_PROXY, a service's action to call in place of a function, such as SQS-SendMessage.
integrationUri: A function's ARN, a URL, or behind a VPC link a listener or a Cloud Map service.
integrationMethod: The HTTP method that the back end is called with.
description: What it is for.
connectionType: INTERNET, the default, or VPC_LINK.
connectionId: The VPC link.
credentialsArn: The role that API Gateway calls the back end with.
payloadFormatVersion: The form of what a function gets and returns, "1.0" or "2.0". It is "1.0" by default.
timeoutMilliseconds: How long the back end has to answer.
requestParameters: Changes to the request's headers, path and query, or the parameters of an integrationSubtype.
requestTemplates: In a WebSocket API, the templates that make the back end's request, by content type or other key.
templateSelectionExpression: What picks one of those.
passthroughBehavior: "What happens if none fits: WHEN_NO_MATCH, WHEN_NO_TEMPLATES or NEVER."
contentHandlingStrategy: In a WebSocket API, CONVERT_TO_TEXT or CONVERT_TO_BINARY. By default a payload stays as it is.
responseParameters: In an HTTP API, changes to the back end's replies.
responseParameters.statusCode: The status of the replies that are changed.
responseParameters.mappings: The changes, such as overwrite:statuscode.
tlsConfig: Makes a private integration use HTTPS.
tlsConfig.serverNameToVerify: The name that the back end's certificate must have.
