sourceDbInstanceArn: The instance, which is in another region and keeps backups.
retentionPeriod: Days for which the copies are kept; by default 7.
kmsKeyId: A key of this region, for an encrypted instance.
preSignedUrl: A signed request for this in the instance's region. Only GovCloud looks at it.
