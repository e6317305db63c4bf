name: The image's name.
description: A note on the image.
deprecationTime: When searches stop showing it, in RFC 3339 form. AWS rounds it to the minute.
architecture: Its processor, such as x86_64 or arm64.
virtualizationType: hvm or paravirtual.
bootMode: Its firmware.
uefiData: The UEFI variable store, in base64.
tpmSupport: With v2.0, its instances have NitroTPM.
imdsSupport: With v2.0, its instances demand a token for their metadata.
enaSupport: Whether it has the driver for the Elastic Network Adapter.
sriovNetSupport: With simple, it has the driver for Intel's virtual function.
kernelId: The kernel of a paravirtual image.
ramdiskId: Its RAM disk.
imageLocation: The manifest in S3, for an image that boots from an instance store.
rootDeviceName: The device that it boots from, such as /dev/xvda.
rootSnapshotId: The snapshot of that device.
ebsBlockDevice: The volumes that an instance gets.
ebsBlockDevice.deviceName: The device's name.
ebsBlockDevice.snapshotId: The snapshot that the volume starts from.
ebsBlockDevice.volumeType: The type of volume.
ebsBlockDevice.volumeSize: The size in GiB.
ebsBlockDevice.iops: Operations per second.
ebsBlockDevice.throughput: MiB per second, for gp3.
ebsBlockDevice.encrypted: Whether the volume is encrypted. One from a snapshot is as that is.
ebsBlockDevice.deleteOnTermination: Whether the volume goes with the instance.
ebsBlockDevice.outpostArn: The Outpost that keeps the snapshot.
ephemeralBlockDevice: The instance store volumes that an instance gets.
ephemeralBlockDevice.deviceName: The device's name.
ephemeralBlockDevice.virtualName: The instance store volume, such as ephemeral0.
manageEbsSnapshots: Whether its snapshots are deleted with it.
public: Whether every account may launch it.
lastLaunchedTime: When it was last launched. AWS tells that a day late.
