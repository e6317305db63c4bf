name: The access point's name.
hasPublicAccessPolicy: Whether the policy admits everyone.
