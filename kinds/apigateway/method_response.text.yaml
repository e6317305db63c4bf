statusCode: The HTTP status.
responseParameters: The headers that it can have, each as method.response.header.NAME, and whether they are required.
responseModels: The name of the body's model, by media type.
