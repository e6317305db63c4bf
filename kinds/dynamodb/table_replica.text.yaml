globalTableArn: The table to copy, in another region of the same account.
kmsKeyArn: The key in this region that encrypts the copy.
tableClassOverride: Its storage class; by default the table's.
deletionProtectionEnabled: Makes AWS refuse to delete it.
pointInTimeRecovery: Keeps continuous backups of it.
arn: The replica's ARN.
