acceptanceRequired: A new endpoint waits until its connection is accepted.
networkLoadBalancerArns: The network load balancers that interface endpoints lead to.
gatewayLoadBalancerArns: Or the gateway load balancers.
privateDnsName: A name that endpoints may answer to, once you have shown that the domain is yours.
supportedIpAddressTypes: ipv4, ipv6 or both.
supportedRegions: The regions that endpoints may be in. The service's own always counts.
allowedPrincipals: Who may connect. VPCEndpointServiceAllowedPrincipal adds to them.
privateDnsNameConfiguration: The record that shows that the domain is yours.
serviceName: The name that an endpoint asks for.
