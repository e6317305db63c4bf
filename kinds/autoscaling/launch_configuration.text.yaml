imageId: The AMI.
instanceType: The type of instance.
keyName: The key pair for SSH.
iamInstanceProfile: The instance profile's name or ARN.
securityGroups: The ids of the security groups.
associatePublicIpAddress: Gives each instance a public IPv4 address. By default the subnet decides.
placementTenancy: default or dedicated.
spotPrice: Launches Spot Instances, for at most this many dollars an hour.
enableMonitoring: Metrics every minute, at a charge. The default is true.
ebsOptimized: Gives EBS bandwidth of its own.
userData: Text for the first boot. The status has its SHA-1.
userDataBase64: The same in base64, for what is not text.
metadataOptions: The instance metadata service.
metadataOptions.httpEndpoint: Whether it answers.
metadataOptions.httpTokens: Whether it demands IMDSv2.
metadataOptions.httpPutResponseHopLimit: How many hops a token may travel.
rootBlockDevice: The root volume.
ebsBlockDevice: Further EBS volumes.
ebsBlockDevice.deviceName: The device, such as /dev/sdf.
ebsBlockDevice.snapshotId: The snapshot that it starts from.
ebsBlockDevice.noDevice: Leaves out the image's device of this name.
ephemeralBlockDevice: Instance store volumes.
ephemeralBlockDevice.deviceName: The device, such as /dev/sdb.
ephemeralBlockDevice.virtualName: Which store, such as ephemeral0.
ephemeralBlockDevice.noDevice: Leaves out the image's device of this name.
arn: The launch configuration's ARN.
