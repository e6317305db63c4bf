INVALID = {
    "ec2/*/vpcpeeringconnectionaccepter": "Both sides are in one account and region, and want two values for one tag",
}

OUTSIDE = {
    "ec2/*/networkacl": "It names a VPC that another file makes, in another region",
    "ec2/*/transitgatewaymulticastgroupmember": "It needs a subnet's association, which it does not name",
    "ec2/*/transitgatewayroutetableassociation": "Its attachment, from another file, is in the default table",
    "ec2/*/keypair": "It has a placeholder for the public key",
    "ec2/*/snapshotcreatevolumepermission": "It shares a snapshot with the account that owns it in the tests",
    "ec2/*/tag": "It has a placeholder for the resource's id",
    "ec2/*/transitgatewayvpcattachmentaccepter": "It names a transit gateway in a real account",
}
