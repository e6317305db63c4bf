vpcEndpointId: The endpoint.
