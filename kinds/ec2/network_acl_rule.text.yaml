networkAclId: The ACL that holds the rule.
egress: Whether the rule is for traffic out of the subnets.
