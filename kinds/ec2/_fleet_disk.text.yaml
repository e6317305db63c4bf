deviceName: The device's name, such as /dev/sdf.
snapshotId: The snapshot that it starts from.
volumeType: The type of volume.
volumeSize: The size in GiB.
iops: Operations per second.
throughput: MiB per second, for gp3.
encrypted: Demands encryption.
kmsKeyId: The key that encrypts it.
deleteOnTermination: Whether it goes with the instance. By default it does.
