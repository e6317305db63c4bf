headerParameters: Headers for the request.
pathParameterValues: A value for each * in the path.
queryStringParameters: Parameters for its query.
