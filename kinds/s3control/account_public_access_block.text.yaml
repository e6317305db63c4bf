id: The account's id.
blockPublicAcls: Refuse requests that set a public ACL.
blockPublicPolicy: Refuse a public policy.
ignorePublicAcls: Give public ACLs no effect.
restrictPublicBuckets: Let a public policy admit only this account and AWS.
