type: AWS_PROXY, AWS, HTTP_PROXY, HTTP or MOCK. A change replaces the integration, and its responses are made again.
integrationHttpMethod: The HTTP method that the back end is called with, which for a function is POST. A mock has none.
uri: The back end's URL, or the ARN that invokes a function or an action of AWS's. A mock has none.
credentials: The role that API Gateway calls an AWS back end with. A change replaces the integration, as one of type does.
connectionType: "INTERNET or VPC_LINK. Default: INTERNET."
connectionId: The id of the VPC link.
integrationTarget: With a VPC link of API Gateway v2, the ARN of the load balancer.
requestParameters: The back end's headers, query and path, each as integration.request.PLACE.NAME, and where their values come from.
requestTemplates: Templates that make the back end's body, by the request's media type.
passthroughBehavior: "When a body with no template is passed on as it is: WHEN_NO_MATCH, WHEN_NO_TEMPLATES or NEVER."
contentHandling: CONVERT_TO_TEXT or CONVERT_TO_BINARY. Without it, the request's body is not converted.
timeoutMilliseconds: "How long the back end has to answer. Default: 29000."
responseTransferMode: BUFFERED, or STREAM to pass the answer on as it comes.
tlsConfig: How the back end's certificate is checked.
tlsConfig.insecureSkipVerification: Accepts a certificate from an authority that AWS does not know.
cacheKeyParameters: The request's parameters that tell cached answers apart.
cacheNamespace: Integrations with the same value share cached answers. AWS starts with the resource's id.
