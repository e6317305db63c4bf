instanceState: Its state, such as running or stopped.
outpostArn: The Outpost that it runs on.
privateDns: Its name inside the VPC.
publicDns: Its public name.
publicIp: Its public IPv4 address.
primaryNetworkInterfaceId: Its first interface.
securityGroups: The names of its security groups.
getPasswordData: Fetches passwordData. A new instance waits up to 15 minutes for it.
passwordData: The Windows administrator's password, encrypted with the key pair, in base64.
forceDestroy: Lifts disableApiTermination and disableApiStop before a delete.
ami: The image to launch.
keyName: The key pair for logging in.
availabilityZone: The zone.
tenancy: "Whether it shares hardware: default, dedicated or host."
hostId: The Dedicated Host to run on.
hostResourceGroupArn: The group of hosts to run on.
placementGroup: The placement group, by name.
placementGroupId: The placement group, by id.
placementPartitionNumber: The partition of that group.
hibernation: Whether it can hibernate.
cpuOptions: The processor's layout.
cpuOptions.coreCount: The number of cores.
cpuOptions.threadsPerCore: 1 turns simultaneous multithreading off.
cpuOptions.amdSevSnp: Whether AMD SEV-SNP is enabled or disabled.
cpuOptions.nestedVirtualization: Whether running a hypervisor is enabled or disabled.
enclaveOptions: Nitro Enclaves.
enclaveOptions.enabled: Whether it can run enclaves.
capacityReservationSpecification: Its use of reserved capacity.
capacityReservationSpecification.capacityReservationPreference: Whether any matching reservation is used, such as open
  or none.
capacityReservationSpecification.capacityReservationTarget: The reservation to use.
capacityReservationSpecification.capacityReservationTarget.capacityReservationId: One reservation.
capacityReservationSpecification.capacityReservationTarget.capacityReservationResourceGroupArn: A group of reservations.
subnetId: "The subnet. Default: one of the default VPC."
networkInterface: Existing interfaces to launch with.
networkInterface.networkInterfaceId: The interface.
networkInterface.deviceIndex: Its position; 0 is the primary one.
networkInterface.networkCardIndex: Its network card.
networkInterface.deleteOnTermination: Whether it goes with the instance.
primaryNetworkInterface: An existing interface to launch with as the first.
primaryNetworkInterface.networkInterfaceId: The interface.
primaryNetworkInterface.deleteOnTermination: Whether it goes with the instance.
secondaryNetworkInterface: Interfaces on secondary networks, made at the launch.
secondaryNetworkInterface.secondarySubnetId: The secondary subnet.
secondaryNetworkInterface.deviceIndex: The interface's position.
secondaryNetworkInterface.networkCardIndex: Its network card.
secondaryNetworkInterface.deleteOnTermination: Whether it goes with the instance; by default it does.
secondaryNetworkInterface.interfaceType: Its type.
secondaryNetworkInterface.privateIpAddressCount: How many addresses it has; by default 1.
secondaryNetworkInterface.privateIpAddresses: Its addresses.
secondaryNetworkInterface.macAddress: Its MAC address.
secondaryNetworkInterface.secondaryInterfaceId: Its id.
secondaryNetworkInterface.secondaryNetworkId: The secondary network.
secondaryNetworkInterface.sourceDestCheck: Whether it drops traffic for other addresses.
secondaryNetworkInterface.status: Its state.
associatePublicIpAddress: "Whether it gets a public IPv4 address. Default: as the subnet says."
privateIp: Its private IPv4 address.
ipv6AddressCount: How many IPv6 addresses it gets.
ipv6Addresses: Its IPv6 addresses.
enablePrimaryIpv6: Whether its first IPv6 address stays for good.
secondaryPrivateIps: Further IPv4 addresses of its first interface.
vpcSecurityGroupIds: The security groups of its first interface.
sourceDestCheck: Whether it drops traffic for other addresses. A router needs false.
rootBlockDevice: The root volume.
rootBlockDevice.deviceName: The root device's name.
rootBlockDevice.volumeId: The volume's id.
rootBlockDevice.volumeType: The type of volume.
rootBlockDevice.volumeSize: The size in GiB. It can only grow.
rootBlockDevice.iops: Operations per second. Sent only for io1, io2 and gp3, which has at least 3000.
rootBlockDevice.throughput: MiB per second. Sent only for gp3.
rootBlockDevice.deleteOnTermination: Whether the volume goes with the instance. By default it does.
rootBlockDevice.encrypted: Demands encryption. False leaves it to the image and the account.
rootBlockDevice.kmsKeyId: The key that encrypts the volume.
rootBlockDevice.tags: The volume's tags, laid over volumeTags. Others are removed.
rootBlockDevice.tagsAll: Every tag that the volume has. In a spec, tags is laid over it.
ebsBlockDevice: Further volumes to launch with. Those that it does not list are left alone.
ebsBlockDevice.deviceName: The device's name, such as /dev/sdf.
ebsBlockDevice.snapshotId: The snapshot that the volume starts from.
ebsBlockDevice.volumeId: The volume's id.
ebsBlockDevice.volumeType: The type of volume.
ebsBlockDevice.volumeSize: The size in GiB. It can only grow.
ebsBlockDevice.iops: Operations per second. Sent only for io1, io2 and gp3, which has at least 3000.
ebsBlockDevice.throughput: MiB per second. Sent only for gp3.
ebsBlockDevice.deleteOnTermination: Whether the volume goes with the instance. By default it does.
ebsBlockDevice.encrypted: Demands encryption. False leaves it to the image and the account.
ebsBlockDevice.kmsKeyId: The key that encrypts the volume.
ebsBlockDevice.tags: The volume's tags, laid over volumeTags. Others are removed.
ebsBlockDevice.tagsAll: Every tag that the volume has. In a spec, tags is laid over it.
ephemeralBlockDevice: Instance store volumes.
ephemeralBlockDevice.deviceName: The device's name.
ephemeralBlockDevice.virtualName: The instance store volume, such as ephemeral0.
ephemeralBlockDevice.noDevice: Leaves out the image's device of that name.
volumeTags: Tags for every volume of the launch, kept up on the root and those of ebsBlockDevice.
iamInstanceProfile: Its instance profile, by name or ARN.
monitoring: Whether CloudWatch gets its metrics every minute.
disableApiStop: Protects it from being stopped.
disableApiTermination: Protects it from being terminated.
instanceInitiatedShutdownBehavior: "What a shutdown from inside does: stop or terminate."
metadataOptions: The instance metadata service.
metadataOptions.httpEndpoint: Whether the service answers.
metadataOptions.httpProtocolIpv6: Whether it answers over IPv6.
metadataOptions.httpPutResponseHopLimit: How many hops a token may travel, from 1 to 64.
metadataOptions.httpTokens: Whether requests need a token (IMDSv2).
metadataOptions.instanceMetadataTags: Whether it shows the instance's tags.
maintenanceOptions: What AWS does when its host fails.
maintenanceOptions.autoRecovery: Whether it moves off a failed host.
creditSpecification: CPU credits. It has no effect outside the T families.
creditSpecification.cpuCredits: Whether it may burst beyond its credits, at a charge.
privateDnsNameOptions: Its names inside the VPC.
privateDnsNameOptions.enableResourceNameDnsARecord: Whether the name made from its id gets an A record.
privateDnsNameOptions.enableResourceNameDnsAaaaRecord: Whether that name gets an AAAA record.
privateDnsNameOptions.hostnameType: What its host name is made from. A change restarts the instance.
instanceType: Its size, such as t3.micro. A change restarts the instance.
ebsOptimized: Whether EBS has bandwidth of its own. A change restarts the instance.
userData: Text that the instance reads when it boots, of up to 16384 bytes. It is never taken for base64. Changing or
  removing it restarts the instance.
userDataBase64: The same in base64, for data that is not text.
userDataReplaceOnChange: Makes a change of user data need a new instance, which the annotation trimtab/replace orders.
launchTemplate: A template for whatever the spec leaves out.
launchTemplate.id: The template, by id.
launchTemplate.name: The template, by name.
launchTemplate.version: A number, $Latest or $Default. The last two count only at a launch.
