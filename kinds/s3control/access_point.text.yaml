name: The access point's name, unique in the account and region.
bucket: The bucket's name.
bucketAccountId: The account that owns the bucket; by default this one.
policy: The policy, as JSON. "{}" removes it. Leave it out if an AccessPointPolicy sets it.
publicAccessBlockConfiguration: Limits on public access. Each is on unless it is set to false.
publicAccessBlockConfiguration.blockPublicAcls: Refuse requests that set a public ACL.
publicAccessBlockConfiguration.blockPublicPolicy: Refuse a public policy.
publicAccessBlockConfiguration.ignorePublicAcls: Give public ACLs no effect.
publicAccessBlockConfiguration.restrictPublicBuckets: Let a public policy admit only this account and AWS.
vpcConfiguration: Admits requests from one VPC only.
vpcConfiguration.vpcId: That VPC.
alias: A name that serves wherever a bucket's does.
arn: Its ARN.
domainName: Its host name.
endpoints: The hosts that serve it, by sort.
hasPublicAccessPolicy: Whether its policy admits everyone.
networkOrigin: Internet or VPC.
