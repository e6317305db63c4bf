resourceId: The VPC.
autodefinedReverseFlag: ENABLE or DISABLE.
ownerId: The account that owns the VPC.
