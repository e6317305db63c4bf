kind: LaunchTemplate
about: Settings for launching instances. A change adds a version, and earlier versions stay.
like: tagged
identity: { by: aws, prefix: lt-, at: launchTemplateId }
this: { LaunchTemplateId: "{id}" }
gone: InvalidLaunchTemplateId.NotFound
create: { call: CreateLaunchTemplate, id: "{reply.launchTemplate.launchTemplateId}", shape: shape_data,
    taken: InvalidLaunchTemplateName.AlreadyExistsException }
read: { call: DescribeLaunchTemplates, batch: LaunchTemplateId }
reads:
  latest: { call: DescribeLaunchTemplateVersions, with: { LaunchTemplateVersion.0: "{raw.latestVersionNumber}" },
      list: launchTemplateVersionSet, dispensable: true }
findByKey: { call: DescribeLaunchTemplates, gone: InvalidLaunchTemplateId.NotFound, filter: launch-template-name,
    value: "{key.name}", match: launchTemplateName }
delete: DeleteLaunchTemplate
onDelete: { destroys: All its versions are deleted }
tags: { type: launch-template }
under:
  launchTemplateData: &data [imageId, instanceType, instanceRequirements, keyName, kernelId, ramDiskId, userData,
    ebsOptimized, disableApiStop, disableApiTermination, instanceInitiatedShutdownBehavior, vpcSecurityGroupIds,
    securityGroupNames, blockDeviceMappings, networkInterfaces, secondaryInterfaces, licenseSpecification,
    tagSpecifications, capacityReservationSpecification, cpuOptions, creditSpecification, enclaveOptions,
    hibernationOptions, iamInstanceProfile, instanceMarketOptions, maintenanceOptions, metadataOptions, monitoring,
    networkPerformanceOptions, placement, privateDnsNameOptions]
update:
  CreateLaunchTemplateVersion:
    version: ClientToken
    shape: shape_data
    together: true
    plan: plan_version
    fields: [description, *data]
  # These come last, so that a new version is there before the default moves.
  pin: { call: ModifyLaunchTemplate, fields: [defaultVersion] }
  follow: { call: ModifyLaunchTemplate, with: { SetDefaultVersion: "{raw.latestVersionNumber}" }, bare: true,
      fields: [updateDefaultVersion] }
zeroIsUnset: [defaultVersion]
prepare: prepare_template
rights: [ssm:GetParameters]
key: [name]
itemKey: [blockDeviceMappings.deviceName, networkInterfaces.deviceIndex, secondaryInterfaces.deviceIndex,
  licenseSpecification.licenseConfigurationArn, tagSpecifications.resourceType]
immutable: [name]
notLateInit: [updateDefaultVersion, defaultVersion]
private: [userData]
unordered: [blockDeviceMappings, networkInterfaces, secondaryInterfaces, licenseSpecification, tagSpecifications]
enum: [instanceRequirements.bareMetal, instanceRequirements.burstablePerformance, instanceRequirements.localStorage,
  instanceInitiatedShutdownBehavior, cpuOptions.amdSevSnp, cpuOptions.nestedVirtualization,
  instanceMarketOptions.spotOptions.spotInstanceType, instanceMarketOptions.spotOptions.instanceInterruptionBehavior,
  maintenanceOptions.autoRecovery, metadataOptions.httpEndpoint, metadataOptions.httpProtocolIpv6,
  metadataOptions.instanceMetadataTags, metadataOptions.httpTokens, placement.tenancy,
  privateDnsNameOptions.hostnameType]
oneOf:
  type: [instanceType, instanceRequirements]
  types: [instanceRequirements.allowedInstanceTypes, instanceRequirements.excludedInstanceTypes]
  spot: [instanceRequirements.spotMaxPricePercentageOverLowestPrice,
    instanceRequirements.maxSpotPriceAsPercentageOfOptimalOnDemandPrice]
  groups: [vpcSecurityGroupIds, securityGroupNames]
  target: [capacityReservationSpecification.capacityReservationTarget.capacityReservationId,
    capacityReservationSpecification.capacityReservationTarget.capacityReservationResourceGroupArn]
  profile: [iamInstanceProfile.arn, iamInstanceProfile.name]
  group: [placement.groupName, placement.groupId]
  host: [placement.hostId, placement.hostResourceGroupArn]
  default: [defaultVersion, updateDefaultVersion]
unset:
  clear: [description, *data, updateDefaultVersion]
  aws: [name, defaultVersion]
# AWS refuses an amount of 0, which stands for none.
omitZero: [instanceRequirements.vcpuCount.max, instanceRequirements.memoryMib.max,
  instanceRequirements.memoryGibPerVcpu.max, blockDeviceMappings.ebs.volumeSize,
  instanceRequirements.networkBandwidthGbps.max, blockDeviceMappings.ebs.iops,
  instanceRequirements.networkInterfaceCount.max, blockDeviceMappings.ebs.throughput,
  instanceRequirements.baselineEbsBandwidthMbps.max, cpuOptions.coreCount, instanceRequirements.totalLocalStorageGb.max,
  networkInterfaces.ipv4PrefixCount, instanceRequirements.acceleratorTotalMemoryMib.max, cpuOptions.threadsPerCore,
  instanceRequirements.onDemandMaxPricePercentageOverLowestPrice,
  instanceRequirements.spotMaxPricePercentageOverLowestPrice,
  instanceRequirements.maxSpotPriceAsPercentageOfOptimalOnDemandPrice, disableApiStop, disableApiTermination,
  blockDeviceMappings.ebs.volumeInitializationRate, placement.partitionNumber, networkInterfaces.ipv4AddressCount,
  networkInterfaces.ipv6AddressCount, networkInterfaces.ipv6PrefixCount,
  networkInterfaces.connectionTrackingSpecification.tcpEstablishedTimeout,
  networkInterfaces.connectionTrackingSpecification.udpStreamTimeout,
  networkInterfaces.connectionTrackingSpecification.udpTimeout, secondaryInterfaces.privateIpAddressCount,
  metadataOptions.httpPutResponseHopLimit, instanceMarketOptions.spotOptions.blockDurationMinutes]
fields:
  arn: { text: "arn:{partition}:ec2:{region}:{account}:launch-template/{id}" }
  name: { initial: "trimtab-{uid}", member: launchTemplateName }
  description: { send: VersionDescription, from: latest.versionDescription }
  defaultVersion: { from: defaultVersionNumber }
  latestVersion: { from: latestVersionNumber }
  updateDefaultVersion: { read: read_following }
  userData: { write: write_base64, normal: normal_base64 }
  vpcSecurityGroupIds: { leftover: has_interfaces, member: securityGroupId }
  securityGroupNames: { leftover: has_interfaces, member: securityGroup }
  licenseSpecification: { from: latest.launchTemplateData.licenseSet }
  creditSpecification: { leftover: never_bursts }
  creditSpecification.cpuCredits: { choices: [standard, unlimited] }
  tagSpecifications.tags: { write: write_tags }
  blockDeviceMappings.noDevice: { read: read_no_device, same: same_presence, from: "" }
  instanceRequirements.acceleratorCount.max: { same: same_limit }
  instanceMarketOptions.spotOptions.maxPrice: { normal: normal_price }
  instanceMarketOptions.spotOptions.validUntil: { normal: normal_time }
  networkInterfaces.securityGroups: { send: SecurityGroupId, from: groupSet.groupId }
  networkInterfaces.ipv4Addresses secondaryInterfaces.privateIpAddresses: { wrap: PrivateIpAddress,
      from: privateIpAddressesSet.privateIpAddress }
  networkInterfaces.ipv4Addresses: { send: PrivateIpAddresses }
  networkInterfaces.ipv4AddressCount: { member: secondaryPrivateIpAddressCount }
  networkInterfaces.ipv4Prefixes: { wrap: Ipv4Prefix, normal: normal_cidr, from: ipv4PrefixSet.ipv4Prefix }
  networkInterfaces.ipv6Addresses: { wrap: Ipv6Address, normal: normal_lower, from: ipv6AddressesSet.ipv6Address }
  networkInterfaces.ipv6Prefixes: { wrap: Ipv6Prefix, normal: normal_cidr, from: ipv6PrefixSet.ipv6Prefix }
  # These switches are text, so that leaving one out differs from false.
  ebsOptimized blockDeviceMappings.ebs.deleteOnTermination: { choices: ["true", "false"] }
  blockDeviceMappings.ebs.encrypted networkInterfaces.associatePublicIpAddress: { choices: ["true", "false"] }
  networkInterfaces.deleteOnTermination networkInterfaces.associateCarrierIpAddress: { choices: ["true", "false"] }
  networkInterfaces.primaryIpv6: { choices: ["true", "false"] }
  # Once removed, these are left out of the next version, which 0 or false would not be.
  instanceRequirements.vcpuCount.min instanceRequirements.memoryMib.min: { cleared: "" }
  instanceRequirements.memoryGibPerVcpu.min enclaveOptions.enabled: { cleared: "" }
  instanceRequirements.networkBandwidthGbps.min hibernationOptions.configured: { cleared: "" }
  instanceRequirements.networkInterfaceCount.min monitoring.enabled: { cleared: "" }
  instanceRequirements.baselineEbsBandwidthMbps.min instanceRequirements.totalLocalStorageGb.min: { cleared: "" }
  instanceRequirements.acceleratorTotalMemoryMib.min instanceRequirements.acceleratorCount.min: { cleared: "" }
  instanceRequirements.acceleratorCount.max instanceRequirements.requireHibernateSupport: { cleared: "" }
  privateDnsNameOptions.enableResourceNameDnsARecord: { cleared: "" }
  privateDnsNameOptions.enableResourceNameDnsAaaaRecord: { cleared: "" }
