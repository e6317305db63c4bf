# An instance as Instance and SpotInstanceRequest both have it. Its id is {raw.instanceId}, since {id} may be a
# request's. instance_parts.h says what else raw has.
like: [tagged, ebs_key]
create:
  call: RunInstances
  with: { MinCount: 1, MaxCount: 1 }
  shape: shape_launch
  reads:
    # Settings for the root disk need its device's name, which only the image tells.
    versions: { call: DescribeLaunchTemplateVersions, list: launchTemplateVersionSet, shape: shape_template_version,
        with: { LaunchTemplateId: "{want.launchTemplate.id?}", LaunchTemplateName: "{want.launchTemplate.name?}" },
        if: has want.rootBlockDevice and not want.ami and has want.launchTemplate }
    images: { call: DescribeImages, with: { IncludeDeprecated: true }, filter: image-id, value: "{want.ami}",
        match: imageId, if: has want.rootBlockDevice }
    templateImages: { as: images, call: DescribeImages, with: { IncludeDeprecated: "true" }, filter: image-id,
        value: "{raw.versions.0.launchTemplateData.imageId}", match: imageId, if: has want.rootBlockDevice }
reads:
  data: { call: DescribeInstanceAttribute, with: { Attribute: userData }, dispensable: true }
  stop: { call: DescribeInstanceAttribute, with: { Attribute: disableApiStop }, dispensable: true }
  termination: { call: DescribeInstanceAttribute, with: { Attribute: disableApiTermination }, dispensable: true }
  shutdown: { call: DescribeInstanceAttribute, with: { Attribute: instanceInitiatedShutdownBehavior },
      dispensable: true }
  volumes: { call: DescribeVolumes, filter: attachment.instance-id, value: "{raw.instanceId}",
      match: attachmentSet.instanceId, dispensable: true }
  credits: { call: DescribeInstanceCreditSpecifications, batch: InstanceId, value: "{raw.instanceId}", match: instanceId,
      if: "raw.instanceType = t[0-9]*", dispensable: true }
  profiles: { call: DescribeIamInstanceProfileAssociations, filter: instance-id, value: "{raw.instanceId}",
      match: instanceId, when: profile_differs, dispensable: true }
  password: { call: GetPasswordData, if: want.getPasswordData, dispensable: true }
  templates: { call: DescribeLaunchTemplates, with: { LaunchTemplateId.0: "{raw.template.id}" },
      gone: InvalidLaunchTemplateId.NotFound, list: launchTemplates, if: has want.launchTemplate.name,
      dispensable: true }
update:
  addresses: { plan: plan_addresses, fields: [secondaryPrivateIps] }
  # The instance's own call is refused once it has a second interface.
  ModifyNetworkInterfaceAttribute: { with: { NetworkInterfaceId: "{raw.primary.networkInterfaceId}" },
      fields: [vpcSecurityGroupIds, sourceDestCheck] }
  disks: { plan: plan_disks, fields: [rootBlockDevice, ebsBlockDevice, volumeTags] }
  profile:
    fields: [iamInstanceProfile]
    rules:
      - { if: raw.profiles.state = associating|disassociating, wait: true }
      # Only a running instance's profile can be swapped in one step.
      - { each: raw.profiles, if: item.state = associated and new and raw.instanceState.name = running,
          call: ReplaceIamInstanceProfileAssociation, shape: shape_profile,
          with: { AssociationId: "{item.associationId}", IamInstanceProfile.Name: "{new}" } }
      - { each: raw.profiles, if: item.state = associated, call: DisassociateIamInstanceProfile,
          with: { AssociationId: "{item.associationId}" } }
      - { if: new, call: AssociateIamInstanceProfile, shape: shape_profile, with: { IamInstanceProfile.Name: "{new}" } }
      - wait: true
  monitoring:
    fields: [monitoring]
    rules:
      - { if: new, call: MonitorInstances, with: &listed { InstanceId.0: "{raw.instanceId}", InstanceId: null },
          idempotent: true }
      - { call: UnmonitorInstances, with: *listed, idempotent: true }
  attribute: { call: ModifyInstanceAttribute,
      fields: [disableApiStop, disableApiTermination, instanceInitiatedShutdownBehavior] }
  ModifyInstanceMetadataOptions: { shape: shape_metadata, together: true, fields: [metadataOptions] }
  ModifyInstanceMaintenanceOptions: [maintenanceOptions]
  ModifyInstanceCreditSpecification:
    with: { InstanceCreditSpecification.0.InstanceId: "{raw.instanceId}",
        InstanceCreditSpecification.0.CpuCredits: "{want.creditSpecification.cpuCredits}" }
    bare: true
    unsuccessful: unsuccessfulInstanceCreditSpecificationSet.error
    fields: [creditSpecification]
  dns: { call: ModifyPrivateDnsNameOptions, fields: [privateDnsNameOptions] }
onDelete: { destroys: "The instance is terminated, with its instance store and each disk that has deleteOnTermination" }
onChange: { fields: rootBlockDevice.volumeSize, if: "new and new < {old}", refused: AWS cannot shrink a volume }
calls:
  ModifyVolume: {}
  ModifyInstanceAttribute: { idempotent: true }
  UnassignPrivateIpAddresses: { with: { NetworkInterfaceId: "{raw.primary.networkInterfaceId}" } }
  AssignPrivateIpAddresses: { with: { NetworkInterfaceId: "{raw.primary.networkInterfaceId}" } }
# Only the T types earn CPU credits.
checks: [{ if: "has want.instanceType and not want.instanceType = t[0-9]*", drop: creditSpecification }]
prepare: prepare_disks
rights: [iam:PassRole@ec2.amazonaws.com, iam:CreateServiceLinkedRole@spot.amazonaws.com, ssm:GetParameters]
needed: [networkInterface.networkInterfaceId, networkInterface.deviceIndex, primaryNetworkInterface.networkInterfaceId,
  ebsBlockDevice.deviceName, ephemeralBlockDevice.deviceName]
itemKey: [networkInterface.deviceIndex, ebsBlockDevice.deviceName, ephemeralBlockDevice.deviceName]
immutable: [ami, keyName, availabilityZone, tenancy, hostId, hostResourceGroupArn, placementGroup, placementGroupId,
  placementPartitionNumber, hibernation, cpuOptions, enclaveOptions, capacityReservationSpecification,
  subnetId, networkInterface, primaryNetworkInterface, associatePublicIpAddress, privateIp,
  ipv6AddressCount, ipv6Addresses, enablePrimaryIpv6, rootBlockDevice.encrypted, rootBlockDevice.kmsKeyId,
  ebsBlockDevice.deviceName, ebsBlockDevice.snapshotId, ebsBlockDevice.encrypted, ebsBlockDevice.kmsKeyId,
  ephemeralBlockDevice, launchTemplate]
notLateInit: [cpuOptions, enclaveOptions, capacityReservationSpecification, networkInterface, maintenanceOptions,
  privateDnsNameOptions, ebsOptimized, hostId, placementGroupId, placementPartitionNumber,
  primaryNetworkInterface, associatePublicIpAddress, privateIp, ipv6AddressCount, ipv6Addresses, enablePrimaryIpv6,
  secondaryPrivateIps, vpcSecurityGroupIds, sourceDestCheck, rootBlockDevice, ebsBlockDevice, volumeTags,
  creditSpecification, launchTemplate]
volatile: [availabilityZone, hostId, placementPartitionNumber, cpuOptions, networkInterface, primaryNetworkInterface,
  associatePublicIpAddress, privateIp, ipv6AddressCount, ipv6Addresses, secondaryPrivateIps, ebsBlockDevice,
  instanceInitiatedShutdownBehavior, privateDnsNameOptions, ebsOptimized]
unreadable: [ephemeralBlockDevice]
local: [forceDestroy, getPasswordData, userDataReplaceOnChange]
private: [userData, userDataBase64]
protects: [vpcSecurityGroupIds]
drastic: [userData, userDataBase64]
unordered: [networkInterface, secondaryNetworkInterface, ipv6Addresses, ebsBlockDevice, ephemeralBlockDevice]
enum: [metadataOptions.httpEndpoint, metadataOptions.httpProtocolIpv6, metadataOptions.httpTokens,
  metadataOptions.instanceMetadataTags, maintenanceOptions.autoRecovery, privateDnsNameOptions.hostnameType]
oneOf:
  placement: [placementGroup, placementGroupId]
  network: [subnetId, networkInterface, primaryNetworkInterface]
  data: [userData, userDataBase64]
under: { placement: [availabilityZone, tenancy, hostId, hostResourceGroupArn] }
unset:
  clear: [hibernation, networkInterface.networkCardIndex, networkInterface.deleteOnTermination,
    secondaryNetworkInterface.networkCardIndex, secondaryNetworkInterface.deleteOnTermination, secondaryPrivateIps,
    sourceDestCheck, rootBlockDevice.deleteOnTermination, rootBlockDevice.tags, ebsBlockDevice.deleteOnTermination,
    ebsBlockDevice.tags, volumeTags, iamInstanceProfile, metadataOptions.httpEndpoint, metadataOptions.httpProtocolIpv6,
    userData, userDataBase64]
  aws: [ami, keyName, availabilityZone, tenancy, hostId, hostResourceGroupArn, placementGroup, placementGroupId,
    placementPartitionNumber, cpuOptions, enclaveOptions, capacityReservationSpecification,
    subnetId, networkInterface, primaryNetworkInterface, associatePublicIpAddress, privateIp, ipv6AddressCount,
    ipv6Addresses, enablePrimaryIpv6, vpcSecurityGroupIds, rootBlockDevice, rootBlockDevice.kmsKeyId, ebsBlockDevice,
    ebsBlockDevice.kmsKeyId, ephemeralBlockDevice, monitoring, disableApiStop, disableApiTermination,
    instanceInitiatedShutdownBehavior, metadataOptions, maintenanceOptions, creditSpecification, privateDnsNameOptions,
    instanceType, ebsOptimized, launchTemplate, launchTemplate.id, launchTemplate.name, launchTemplate.version]
fields:
  tags tagsAll: { read: read_tags }
  instanceState: { from: instanceState.name }
  privateDns: { from: privateDnsName }
  publicDns: { from: dnsName }
  publicIp: { from: ipAddress }
  primaryNetworkInterfaceId: { from: primary.networkInterfaceId }
  securityGroups: { from: primary.groupSet.groupName }
  passwordData: { read: read_password, from: password.passwordData }
  # A value copied from an earlier instance would override the launch template's.
  ami: { same: same_image, leftoverIf: has want.launchTemplate, member: imageId }
  keyName instanceType: { leftoverIf: has want.launchTemplate }
  placementGroup: { member: placement.groupName }
  placementGroupId: { member: placement.groupId }
  placementPartitionNumber: { omitZero: true, member: placement.partitionNumber }
  hibernation: { member: hibernationOptions.configured }
  cpuOptions.amdSevSnp cpuOptions.nestedVirtualization: { same: same_cpu_feature }
  networkInterface: { read: read_named_interfaces }
  networkInterface.networkCardIndex networkInterface.deleteOnTermination: { omitZero: true }
  primaryNetworkInterface: { send: NetworkInterface.0, from: primary }
  primaryNetworkInterface.deleteOnTermination: { from: attachment.deleteOnTermination }
  secondaryNetworkInterface: { immutable: true, notLateInit: true, volatile: true, unset: aws, send: SecondaryInterface,
      from: secondaryInterfaceSet }
  secondaryNetworkInterface.secondarySubnetId: { needed: true }
  secondaryNetworkInterface.deviceIndex: { from: attachment.deviceIndex }
  secondaryNetworkInterface.networkCardIndex: { from: attachment.networkCardIndex }
  secondaryNetworkInterface.deleteOnTermination: { cleared: true, from: attachment.deleteOnTermination }
  secondaryNetworkInterface.privateIpAddressCount: { initial: "1", read: read_count, from: privateIpAddressSet }
  secondaryNetworkInterface.privateIpAddresses: { from: privateIpAddressSet.privateIpAddress }
  associatePublicIpAddress: { read: read_present, same: same_public, from: primary.association.publicIp }
  privateIp: { member: privateIpAddress }
  ipv6AddressCount: { read: read_count, omitZero: true, from: primary.ipv6AddressesSet }
  ipv6Addresses: { wrap: Ipv6Address, normal: normal_lower, from: primary.ipv6AddressesSet.ipv6Address }
  enablePrimaryIpv6: { where: item.isPrimaryIpv6, read: read_present, omitZero: true, from: primary.ipv6AddressesSet }
  secondaryPrivateIps: { read: read_secondary_ips, wrap: PrivateIpAddress, send: PrivateIpAddresses,
      from: primary.privateIpAddressesSet, afterCreate: false }
  vpcSecurityGroupIds: { send: SecurityGroupId, from: primary.groupSet.groupId }
  sourceDestCheck: { cleared: true, from: primary.sourceDestCheck }
  rootBlockDevice: { read: disks_read_root, send: null, from: blockDeviceMapping }
  rootBlockDevice.volumeSize ebsBlockDevice.volumeSize: { same: same_if_given, from: size }
  rootBlockDevice.iops: { same: same_root_iops, send: null }
  rootBlockDevice.throughput: { same: same_root_throughput, send: null }
  rootBlockDevice.deleteOnTermination ebsBlockDevice.deleteOnTermination: { cleared: true }
  rootBlockDevice.encrypted ebsBlockDevice.encrypted: { omitZero: true, same: same_encryption }
  rootBlockDevice.kmsKeyId ebsBlockDevice.kmsKeyId: { otherwise: "", same: same_disk_key }
  rootBlockDevice.tags rootBlockDevice.tagsAll: { same: same_root_tags, send: null, from: tagSet, read: read_tags }
  ebsBlockDevice: { read: disks_read_data, same: disks_same_data, fixed: disks_fixed_data, send: null,
      from: blockDeviceMapping }
  ebsBlockDevice.deviceName ebsBlockDevice.iops ebsBlockDevice.throughput: { send: null }
  ebsBlockDevice.tags ebsBlockDevice.tagsAll: { send: null, from: tagSet, read: read_tags }
  ephemeralBlockDevice: { otherwise: [], send: null }
  volumeTags: { read: disks_read_tags, same: disks_same_tags, send: null, from: blockDeviceMapping }
  iamInstanceProfile: { read: read_profile, same: same_profile, member: IamInstanceProfile,
      send: IamInstanceProfile.Name, from: iamInstanceProfile.arn }
  monitoring: { where: item = enabled|pending, read: read_present, member: Monitoring, send: Monitoring.Enabled,
      from: monitoring.state }
  disableApiStop: { from: stop.disableApiStop.value }
  disableApiTermination: { from: termination.disableApiTermination.value }
  instanceInitiatedShutdownBehavior: { from: shutdown.instanceInitiatedShutdownBehavior.value }
  metadataOptions.httpEndpoint: { cleared: enabled }
  metadataOptions.httpProtocolIpv6: { cleared: disabled }
  creditSpecification: { from: credits }
  creditSpecification.cpuCredits: { same: same_credits, choices: [standard, unlimited] }
  privateDnsNameOptions.enableResourceNameDnsAaaaRecord: { from: enableResourceNameDnsAAAARecord }
  privateDnsNameOptions.hostnameType: { sendUpdate: PrivateDnsHostnameType }
  userData: { read: user_data_read_text, same: user_data_same_text, fixed: user_data_fixed,
      leftover: user_data_is_leftover, send: null }
  userDataBase64: { read: user_data_read_base64, same: user_data_same_base64, fixed: user_data_fixed,
      leftoverIf: has want.launchTemplate, send: null, from: data.userData.value }
  launchTemplate: { read: read_template, from: template }
  launchTemplate.id: { send: LaunchTemplateId }
  launchTemplate.name: { same: same_template_name, send: LaunchTemplateName }
  launchTemplate.version: { same: same_version }
