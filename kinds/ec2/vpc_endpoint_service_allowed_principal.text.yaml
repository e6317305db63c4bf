vpcEndpointServiceId: The service.
principalArn: The ARN of an account's root, a role or a user, or * for everyone.
