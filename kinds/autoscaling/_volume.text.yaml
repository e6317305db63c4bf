volumeType: The type, such as gp3.
volumeSize: The size in GiB.
iops: Provisioned operations a second.
throughput: For gp3, MiB a second.
encrypted: Encrypts the volume.
deleteOnTermination: The volume goes with its instance. The default is true.
