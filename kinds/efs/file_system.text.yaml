creationToken: A name of up to 64 characters that no other file system of the account and region has. trimtab makes one up if
  there is none.
availabilityZoneName: Keeps the files in this one zone. Unset, they are spread over the region.
encrypted: Encrypts the files at rest.
kmsKeyId: The ARN of the key that encrypts them, in place of EFS's own. It needs encrypted.
performanceMode: generalPurpose, which AWS chooses, or maxIO.
throughputMode: bursting, which is the default, elastic or provisioned. AWS limits how often it changes.
provisionedThroughputInMibps: The throughput in MiB/s. It counts only while the mode is provisioned.
lifecyclePolicy: When files move between storage classes. Each item has one transition.
lifecyclePolicy.transitionToIa: How long a file lies unread before it moves to Infrequent Access, such as AFTER_30_DAYS.
lifecyclePolicy.transitionToArchive: How long before it moves to Archive, which needs elastic throughput.
lifecyclePolicy.transitionToPrimaryStorageClass: AFTER_1_ACCESS brings a file back when it is read.
protection: What guards the files.
protection.replicationOverwrite: ENABLED, or DISABLED to let a replication overwrite them. It is ignored while one does.
dnsName: The name that clients mount.
name: The value of the tag Name.
sizeInBytes: The size as AWS last measured it.
