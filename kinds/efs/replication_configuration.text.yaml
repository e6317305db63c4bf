sourceFileSystemId: The file system that is copied.
destination: The replica. It needs a region or a zone.
destination.region: The replica's region.
destination.availabilityZoneName: Keeps a new replica in this one zone.
destination.kmsKeyId: The key, in the replica's region, that encrypts a new replica.
destination.fileSystemId: An existing file system whose files are overwritten. Unset, AWS makes a new one.
