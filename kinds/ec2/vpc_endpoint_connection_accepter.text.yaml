vpcEndpointServiceId: The service.
vpcEndpointId: The endpoint, which may be another account's or region's.
vpcEndpointState: The endpoint's state.
