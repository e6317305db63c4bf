kind: LaunchConfiguration
about: What a group launches, where it has no launch template. It cannot be changed. Its name in AWS is the external
    name.
identity: { by: name, at: LaunchConfigurationName, serial: LaunchConfigurationARN }
this: { LaunchConfigurationName: "{id}" }
# Only the image tells which device is the root.
create:
  call: CreateLaunchConfiguration
  shape: shape_configuration
  reads:
    image: { call: ec2:DescribeImages, list: imagesSet, filter: image-id, match: imageId, value: "{want.imageId}",
        with: { IncludeDeprecated: true }, if: want.rootBlockDevice or want.ebsBlockDevice }
read: { call: DescribeLaunchConfigurations, batch: LaunchConfigurationNames, most: 50 }
reads:
  image: { call: ec2:DescribeImages, list: imagesSet, filter: image-id, match: imageId, value: "{raw.ImageId}",
      with: { IncludeDeprecated: true }, if: raw.BlockDeviceMappings, dispensable: true }
delete: DeleteLaunchConfiguration
onDelete: noData
beforeCreate:
  - if: want.rootBlockDevice and not raw.image.rootDeviceName
    refuse: "rootBlockDevice needs the name of the root device, and EC2 shows none for the image {want.imageId}"
  - if: want.ebsBlockDevice.deviceName = {raw.image.0.rootDeviceName}
    refuse: "{raw.image.0.rootDeviceName} is the image's root device, so describe it in rootBlockDevice"
rights: [iam:PassRole@ec2.amazonaws.com, ec2:DescribeKeyPairs, ec2:DescribeSecurityGroups]
immutable: [imageId, instanceType,
  &chosen [associatePublicIpAddress, ebsOptimized, keyName, metadataOptions, ebsBlockDevice, rootBlockDevice],
  &none [enableMonitoring, ephemeralBlockDevice, iamInstanceProfile, placementTenancy, securityGroups, spotPrice,
    userData, userDataBase64]]
unset: { aws: *chosen, clear: [*none, ebsBlockDevice.noDevice] }
itemKey: [ebsBlockDevice.deviceName, ephemeralBlockDevice.deviceName]
unordered: [ebsBlockDevice, ephemeralBlockDevice]
omitZero: [ebsBlockDevice.noDevice, ephemeralBlockDevice.noDevice]
zeroIsUnset: [metadataOptions.httpPutResponseHopLimit]
enum: [metadataOptions.httpEndpoint, metadataOptions.httpTokens]
oneOf: { data: [userData, userDataBase64] }
private: [userData, userDataBase64]
notLateInit: [userData, userDataBase64, ebsBlockDevice, ephemeralBlockDevice, rootBlockDevice]
fields:
  arn: { from: LaunchConfigurationARN }
  enableMonitoring: { member: InstanceMonitoring.Enabled, cleared: true }
  spotPrice: { normal: normal_number }
  userData: { where: not want.userDataBase64, read: read_user_data, write: write_blob, same: same_user_data }
  userDataBase64: { member: UserData, where: want.userDataBase64 }
  # Once the image is deregistered, the root can no longer be told from the other volumes.
  ebsBlockDevice rootBlockDevice: { like: volume, ignoredIf: raw.BlockDeviceMappings and not raw.image }
  rootBlockDevice: { whole: true, send: Root, from: BlockDeviceMappings,
      where: "item.DeviceName = {raw.image.0.rootDeviceName}" }
  ebsBlockDevice:
    member: BlockDeviceMappings
    where: item.Ebs and not item.DeviceName = {raw.image.0.rootDeviceName} or
      item.NoDevice and want.ebsBlockDevice.deviceName = {item.DeviceName}
  ephemeralBlockDevice:
    send: Ephemeral
    from: BlockDeviceMappings
    where: item.VirtualName or item.NoDevice and not want.ebsBlockDevice.deviceName = {item.DeviceName}
