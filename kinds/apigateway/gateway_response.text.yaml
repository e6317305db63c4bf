responseType: The refusal that is answered, such as UNAUTHORIZED or DEFAULT_4XX.
statusCode: The answer's HTTP status. Each type has one of its own to start with.
responseParameters: The answer's headers, each as gatewayresponse.header.NAME, and where their values come from.
responseTemplates: The answer's body, by media type. Without it, the body is JSON with AWS's message.
