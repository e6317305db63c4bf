vpcEndpointServiceId: The service.
vpcEndpointId: Or the endpoint.
connectionNotificationArn: The SNS topic, whose policy must let vpce.amazonaws.com publish.
connectionEvents: Some of Accept, Connect, Delete and Reject.
