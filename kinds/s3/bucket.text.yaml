forceDestroy: Before a delete, remove every object and version for good. Locked objects stay, and hold the delete back.
objectLockEnabled: Whether objects can be locked.
bucketNamespace: Among which buckets the name is unique.
arn: The bucket's ARN.
bucketRegion: The bucket's region.
bucketDomainName: Its global host name.
bucketRegionalDomainName: Its host name in the region.
hostedZoneId: The Route 53 zone of the region's S3 websites.
websiteDomain: The domain of its website.
websiteEndpoint: The host name of its website.
policy: The bucket policy, as JSON.
accelerationStatus: Whether transfers are accelerated.
requestPayer: Who pays for requests.
acl: "Always empty: S3 reports an ACL only as grants."
grant: The ACL.
corsRule: Its cross-origin rules.
lifecycleRule: Its life-cycle rules.
logging: Where access logs go.
objectLockConfiguration: How objects are locked.
replicationConfiguration: Where objects are copied.
serverSideEncryptionConfiguration: How new objects are encrypted.
versioning: Whether old versions are kept.
website: Its website.
