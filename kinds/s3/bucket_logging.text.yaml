targetBucket: The bucket that gets the logs, in the same account and region.
targetPrefix: What the logs' keys start with. It may be empty.
targetGrant: Who else may use the logs. The target bucket must allow ACLs.
targetGrant.grantee: Who gets the permission.
targetGrant.grantee.type: An account or a group.
targetGrant.grantee.id: The account's canonical id.
targetGrant.grantee.uri: The group's URI.
targetGrant.permission: What the grantee may do.
targetObjectKeyFormat: How the logs' keys are laid out.
targetObjectKeyFormat.simplePrefix: The prefix, and then the time.
targetObjectKeyFormat.partitionedPrefix: A folder for each account, region, bucket and day.
targetObjectKeyFormat.partitionedPrefix.partitionDateSource: Which time decides the day.
