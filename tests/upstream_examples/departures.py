"""The files that do not run to the end though they look whole, by a shell pattern such as "ecr/*/repository"."""

# AWS would refuse it, or upstream would.
INVALID: dict[str, str] = {
    "ec2/*/vpcpeeringconnectionaccepter": "Both sides are in one account and region, and want two values for one tag",
    "elbv2/namespaced/*/lbtargetgroupattachment": "Its namespaced target group selects a cluster-scoped VPC",
    "route53/*/zoneassociation": "Its VPCs are in us-west-1, and it gives no vpcRegion",
    "s3/*/bucketpolicy": "Its policy is public, which a new bucket blocks, and has a placeholder for the bucket",
    "s3control/*/*accesspointpolicy": "Its policy is an expression of Terraform's, and no JSON",
    "sqs/*/queueredrive*policy": "Its policies are Terraform's jsonencode(), and no JSON",
}

# It names something in a real account, or needs what the test front does not have.
OUTSIDE: dict[str, str] = {
    "ec2/*/keypair": "It has a placeholder for the public key",
    "ec2/*/snapshotcreatevolumepermission": "It shares a snapshot with the account that owns it in the tests",
    "ec2/*/tag": "It has a placeholder for the resource's id",
    "dynamodb/*/tableitem": "It names a table that it does not make",
    "dynamodb/*/tag": "It names a table that it does not make",
    "ecr/*/lifecyclepolicy": "It names a repository that it does not make",
    "ecr/*/repositorypolicy": "It names a repository that it does not make",
    "eks/*/identityproviderconfig": "It names a cluster that it does not make",
    "rds/*/proxydefaulttargetgroup": "It names a proxy that it does not make",
    "rds/*/proxyendpoint": "It names a proxy that it does not make",
    "rds/*/proxytarget": "It names a proxy and a cluster that it does not make",
    "s3/*/objectcopy": "It names buckets that it does not make",
    "ec2/*/transitgatewayvpcattachmentaccepter": "It names a transit gateway in a real account",
}
