iamArn: The principal that a bucket's policy names.
s3CanonicalUserId: The grantee that a bucket's ACL names.
cloudfrontAccessIdentityPath: What a distribution's origin names it by.
