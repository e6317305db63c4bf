pathPattern: The paths that this applies to, such as /images/*.
targetOriginId: The originId of the origin or origin group that requests go to.
viewerProtocolPolicy: allow-all, redirect-to-https or https-only.
allowedMethods: The HTTP methods that are served. They are GET and HEAD, those and OPTIONS, or all seven.
cachedMethods: The methods whose responses are cached. They are GET and HEAD, and perhaps OPTIONS.
cachePolicyId: The policy that gives the cache key and the times to live, in place of forwardedValues and the TTL fields.
originRequestPolicyId: The policy for what else of a request reaches the origin.
responseHeadersPolicyId: The policy for the headers that are added to responses, or removed.
forwardedValues: Without a cache policy, what reaches the origin and is part of the cache key.
forwardedValues.queryString: Whether the query string does.
forwardedValues.queryStringCacheKeys: The only query parameters that are part of the cache key. An empty list removes all.
forwardedValues.headers: The headers that do, or "*" for all. An empty list removes all.
forwardedValues.cookies: The cookies that do.
forwardedValues.cookies.forward: none, all or whitelist.
forwardedValues.cookies.whitelistedNames: With whitelist, the cookies' names.
minTtl: Without a cache policy, the least seconds for which a response is cached. The default is 0.
defaultTtl: Without a cache policy, the seconds for a response that does not say. The default is 0.
maxTtl: Without a cache policy, the most seconds for which a response is cached. The default is 0.
compress: Whether CloudFront compresses responses for viewers that accept that.
smoothStreaming: Whether media is served in Microsoft's Smooth Streaming format.
grpcConfig: gRPC, which needs HTTP/2 and the method POST.
grpcConfig.enabled: Whether gRPC requests are passed on.
trustedKeyGroups: The key groups of which one must have signed a URL or cookie. In the default behaviour, only an empty list lifts that.
trustedSigners: The accounts of which one must have signed a URL or cookie, or "self". In the default behaviour, only an empty list lifts that.
fieldLevelEncryptionId: The configuration by which form fields are encrypted at the edge.
realtimeLogConfigArn: The configuration by which requests are logged to a stream.
functionAssociation: CloudFront Functions to run, at most one for each event.
functionAssociation.eventType: viewer-request or viewer-response.
functionAssociation.functionArn: The function.
lambdaFunctionAssociation: Lambda@Edge functions to run, at most one for each event.
lambdaFunctionAssociation.eventType: viewer-request, origin-request, origin-response or viewer-response.
lambdaFunctionAssociation.lambdaArn: A numbered version of a function in us-east-1.
lambdaFunctionAssociation.includeBody: Whether the function gets the request's body.
