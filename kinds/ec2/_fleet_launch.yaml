# One of a Spot Fleet's launch specifications. spot_fleet_request.c sorts its disks, and moves its addressing into an
# interface and back.
under: { placement: [availabilityZone] }
fields:
  ami: { member: imageId }
  placementGroup: { member: placement.groupName }
  placementTenancy: { member: placement.tenancy }
  monitoring: { member: monitoring.enabled }
  iamInstanceProfile: { member: iamInstanceProfile.name }
  iamInstanceProfileArn: { member: iamInstanceProfile.arn }
  vpcSecurityGroupIds: { send: SecurityGroupId, from: groupSet.groupId }
  userData: { read: read_blob, write: write_fleet_user_data, same: same_fleet_user_data }
  tags: { send: TagSpecificationSet.0.Tag, write: write_tags, from: tagSpecificationSet.tag, read: read_tags }
  ebsBlockDevice: { like: fleet_disk, send: BlockDeviceMapping, from: blockDeviceMapping, where: has item.ebs }
  rootBlockDevice: { like: fleet_disk, send: Root, from: root }
  ephemeralBlockDevice: { send: Ephemeral, from: blockDeviceMapping, where: has item.virtualName }
