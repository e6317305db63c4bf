userPoolId: The user pool's id.
