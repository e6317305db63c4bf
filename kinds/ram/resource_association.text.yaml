resourceArn: The resource that is shared.
