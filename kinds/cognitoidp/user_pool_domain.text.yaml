domain: A prefix under amazoncognito.com, or with a certificate a whole host name.
userPoolId: The user pool's id.
certificateArn: An ACM certificate in us-east-1 for that host name.
managedLoginVersion: 1 for the classic hosted pages, 2 for managed login.
cloudfrontDistribution: The host name that a custom domain's DNS record points to.
cloudfrontDistributionArn: The same host name.
cloudfrontDistributionZoneId: The hosted zone for an alias record.
