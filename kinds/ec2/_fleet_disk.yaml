# A volume in a Spot Fleet's launch specification. The root has no place in AWS's model, so its names are spelled out.
under: { ebs: [deleteOnTermination, encrypted, iops, kmsKeyId, snapshotId, throughput, volumeSize, volumeType] }
fields:
  encrypted iops throughput volumeSize: { omitZero: true, same: same_if_given }
  deleteOnTermination: { send: Ebs.DeleteOnTermination, cleared: true }
  encrypted: { send: Ebs.Encrypted }
  iops: { send: Ebs.Iops }
  kmsKeyId: { send: Ebs.KmsKeyId }
  throughput: { send: Ebs.Throughput }
  volumeSize: { send: Ebs.VolumeSize }
  volumeType: { send: Ebs.VolumeType }
