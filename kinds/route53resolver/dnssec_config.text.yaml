resourceId: The VPC's id.
