vpcOriginEndpointConfig: What CloudFront connects to, and how. It cannot change while a distribution uses it.
vpcOriginEndpointConfig.name: A name, which no other VPC origin of the account has.
vpcOriginEndpointConfig.arn: The load balancer or the instance.
vpcOriginEndpointConfig.httpPort: Its port for HTTP.
vpcOriginEndpointConfig.httpsPort: Its port for HTTPS.
vpcOriginEndpointConfig.originProtocolPolicy: Which of the two CloudFront uses.
vpcOriginEndpointConfig.originSslProtocols: The versions of TLS that it may use.
vpcOriginEndpointConfig.originSslProtocols.quantity: The number of items. It may be left out.
vpcOriginEndpointConfig.originSslProtocols.items: The versions, such as TLSv1.2.
