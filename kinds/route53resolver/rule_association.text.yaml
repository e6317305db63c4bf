resolverRuleId: The rule's id.
vpcId: The VPC's id.
name: A name for people. A change makes the association anew.
