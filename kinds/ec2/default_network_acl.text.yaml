defaultNetworkAclId: The ACL to take over.
ingress: All rules for traffic into the subnets. Removing it deletes them, once, and so does a takeover without it.
egress: All rules for traffic out of the subnets. Removing it deletes them, once, and so does a takeover without it.
subnetIds: Subnets to move to this ACL. Others that are in it stay.
vpcId: The VPC that holds the ACL.
