kind: AMI
about: A machine image, registered from snapshots. Deleting it leaves them.
like: image
create: { call: RegisterImage, taken: InvalidAMIName.Duplicate, shape: shape_image }
onDelete: noData
findByKey: { call: DescribeImages, with: { Owner.0: self, IncludeDisabled: true }, filter: name, value: "{key.name}",
    match: name }
import: { call: DescribeImages, with: { Owner.0: self, IncludeDisabled: true } }
key: [name]
needed: [ebsBlockDevice.deviceName, ephemeralBlockDevice.deviceName, ephemeralBlockDevice.virtualName]
itemKey: [ebsBlockDevice.deviceName, ephemeralBlockDevice.deviceName]
immutable: [&fixed [architecture, virtualizationType, bootMode, uefiData, tpmSupport, imdsSupport, enaSupport,
  sriovNetSupport, kernelId, ramdiskId, rootDeviceName], imageLocation, ebsBlockDevice, ephemeralBlockDevice]
unset:
  clear: [*fixed, ebsBlockDevice.snapshotId, ebsBlockDevice.volumeType, ebsBlockDevice.deleteOnTermination,
    ebsBlockDevice.outpostArn]
  aws: [imageLocation]
enum: [architecture, bootMode, tpmSupport, imdsSupport]
fields:
  manageEbsSnapshots: { from: null, otherwise: false }
  architecture: { initial: x86_64, cleared: x86_64 }
  sriovNetSupport: { initial: simple, cleared: simple }
  virtualizationType: { cleared: paravirtual }
  ebsBlockDevice.volumeType: { cleared: standard }
  ebsBlockDevice.deleteOnTermination: { cleared: true }
  # For an image on EBS, AWS reports OWNER/NAME, which a create would take for a manifest.
  imageLocation: { volatile: true, lateInit: false }
  ebsBlockDevice: { send: BlockDeviceMapping }
  ebsBlockDevice.iops ebsBlockDevice.throughput ebsBlockDevice.volumeSize: { omitZero: true, same: same_if_given }
  ebsBlockDevice.encrypted: { omitZero: true, same: same_encryption }
  ephemeralBlockDevice: { send: Ephemeral }
