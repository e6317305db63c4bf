sourceDbSnapshotIdentifier: The snapshot to copy, by ARN if it is in another region or account.
targetDbSnapshotIdentifier: The copy's name, in lower case.
kmsKeyId: The key to encrypt the copy with. An encrypted snapshot from another region needs one.
optionGroupName: The option group for a copy from another region.
copyTags: Asks AWS to copy the source's tags, which the object's own then replace.
targetCustomAvailabilityZone: The custom zone to put the copy in.
destinationRegion: If it is set, it must equal region.
presignedUrl: A signed request for the copy in the source's region. Only GovCloud looks at it.
