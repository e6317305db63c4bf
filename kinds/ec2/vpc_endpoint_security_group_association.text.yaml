securityGroupId: The group.
replaceDefaultAssociation: The group takes the place of the VPC's default one,
  which a delete puts back. Set it on one association of an endpoint at most.
