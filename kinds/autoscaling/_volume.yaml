under: { Ebs: [deleteOnTermination, encrypted, iops, snapshotId, throughput, volumeSize, volumeType] }
zeroIsUnset: [iops, throughput, volumeSize]
omitZero: [encrypted]
unset: { clear: [deleteOnTermination] }
# The root is sent through a hook, where no name is derived.
fields:
  deleteOnTermination: { member: DeleteOnTermination, otherwise: true, initial: "true" }
  encrypted: { member: Encrypted }
  iops: { member: Iops }
  throughput: { member: Throughput }
  volumeSize: { member: VolumeSize }
  volumeType: { member: VolumeType }
