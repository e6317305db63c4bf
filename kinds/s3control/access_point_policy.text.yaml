accessPointArn: The access point's ARN.
accountId: The account that owns the access point.
name: The access point's name.
hasPublicAccessPolicy: Whether the policy admits everyone.
