# A machine image, however it is made.
like: tagged
identity: { by: aws, prefix: ami-, at: imageId }
this: { ImageId: "{id}" }
create: { id: "{reply.imageId}" }
read: { call: DescribeImages, with: { IncludeDeprecated: true, IncludeDisabled: true }, filter: image-id }
states: { at: imageState, busy: [pending, transient], unready: pending, failed: [invalid, failed, error, disabled],
    gone: deregistered, reason: stateReason.message }
reads:
  uefi: { call: DescribeImageAttribute, with: { Attribute: uefiData }, dispensable: true,
      if: "raw.bootMode = uefi* and raw.imageState = available and raw.imageOwnerId = {account}" }
delete: { call: DeregisterImage, gone: [InvalidAMIID.NotFound, InvalidAMIID.Unavailable] }
tags: { type: image }
update:
  ModifyImageAttribute: [description]
  deprecation:
    fields: [deprecationTime]
    rules:
      - { if: new, call: EnableImageDeprecation, with: { DeprecateAt: "{new}" }, idempotent: true }
      - { call: DisableImageDeprecation, idempotent: true }
immutable: [name]
notLateInit: [deprecationTime, ebsBlockDevice, ephemeralBlockDevice, uefiData]
unordered: [ebsBlockDevice, ephemeralBlockDevice]
unset: { clear: [description, deprecationTime], aws: [ebsBlockDevice, ephemeralBlockDevice] }
under:
  ebs: [ebsBlockDevice.deleteOnTermination, ebsBlockDevice.encrypted, ebsBlockDevice.iops, ebsBlockDevice.outpostArn,
    ebsBlockDevice.snapshotId, ebsBlockDevice.throughput, ebsBlockDevice.volumeSize, ebsBlockDevice.volumeType]
fields:
  arn: { text: "arn:{partition}:ec2:{region}::image/{id}" }
  ownerId: { from: imageOwnerId }
  public: { from: isPublic }
  rootSnapshotId: { from: blockDeviceMapping, where: "item.deviceName = {raw.rootDeviceName}",
      read: read_root_snapshot }
  uefiData: { from: uefi.uefiData.value }
  deprecationTime: { format: check_time, read: read_whole_seconds, normal: normal_minute, afterCreate: true,
      send: null }
  ebsBlockDevice: { from: blockDeviceMapping, where: has item.ebs }
  ephemeralBlockDevice: { from: blockDeviceMapping, where: has item.virtualName }
