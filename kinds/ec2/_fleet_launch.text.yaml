ami: The image.
instanceType: The type of instance.
spotPrice: The most to pay for an hour of one unit.
weightedCapacity: How many units one instance counts for.
availabilityZone: The zone, or several with commas between.
subnetId: The subnet, or several with commas between.
vpcSecurityGroupIds: The security groups.
associatePublicIpAddress: Gives an instance a public address. False leaves that to the subnet.
placementGroup: The placement group, by name.
placementTenancy: default or dedicated.
iamInstanceProfile: The instance profile, by name.
iamInstanceProfileArn: The same by ARN, which wins.
keyName: The key pair for logging in.
monitoring: Whether CloudWatch gets metrics every minute.
ebsOptimized: Whether EBS has bandwidth of its own.
userData: What an instance reads when it boots, as text or in base64.
tags: The instances' tags.
rootBlockDevice: The root volume. There is at most one.
ebsBlockDevice: Further volumes.
ephemeralBlockDevice: Instance store volumes.
ephemeralBlockDevice.deviceName: The device's name.
ephemeralBlockDevice.virtualName: The instance store volume, such as ephemeral0.
