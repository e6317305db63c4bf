"""Where unset means something else to trimtab than to Terraform, and why. Paths may have wildcards."""

SHARED = "Terraform computes it only so that another resource may set it. One that the spec never had is left alone"
NONE = "AWS has none unless told, and Terraform's way would leave the old value in force"
ORIGIN = "It only says what the resource was made from, and AWS does not return it"
FILLED = "AWS fills it in where it is left out, and cannot be without it"
ALONE = "It is the one field of a block that Terraform computes, and an empty block is none"
ORDER = "It steers one call, and is no state of the resource"
GRANTEE = "They tell whom a grant is for, so without them it is another grant"
DEFAULT_TABLE = "The gateway's setting decides. Terraform's true would undo the work of an association's own object"
JOINED = "A database in a directory cannot be without it, and loses it when it leaves"
ENCRYPTED = "AWS encrypts it unasked if its source or the account's default says so"
RESERVED = "AWS reserves the field, and tells no way to remove it"

DEPARTURES = {
    "AMI.ec2": {"ebsBlockDevice.iops": FILLED, "ebsBlockDevice.encrypted": ENCRYPTED},
    "AMICopy.ec2": {"destinationOutpostArn encrypted": ORIGIN},
    "AccessEntry.eks": {"kubernetesGroups": NONE},
    "AccountPolicy.cloudwatchlogs": {"scope": FILLED},
    "Addon.eks": {"configurationValues": NONE},
    "BucketACL.s3": {"*.grantee.id *.grantee.uri": GRANTEE},
    "BucketAnalyticsConfiguration.s3": {"*.outputSchemaVersion *.format": "It has one value, which S3 demands"},
    "BucketLifecycleConfiguration.s3": {"rule.*": "A rule is sent whole, and AWS adds nothing to it"},
    "BucketLogging.s3": {"*.grantee.id *.grantee.uri": GRANTEE},
    "BucketObjectLockConfiguration.s3": {"objectLockEnabled": "It has one value, which S3 demands"},
    "BucketServerSideEncryptionConfiguration.s3": {"*.kmsMasterKeyId": NONE},
    "BucketVersioning.s3": {"mfa": ORDER},
    "BucketWebsiteConfiguration.s3": {"routingRules": NONE},
    "CapacityReservation.ec2": {"ebsOptimized ephemeralStorage": "AWS sets them for a type that always has them"},
    "Cluster.eks": {
        "accessConfig.bootstrap* bootstrapSelfManagedAddons": ORIGIN,
        "computeConfig.nodeRoleArn": "AWS keeps it for as long as there are node pools",
    },
    "Cluster.elasticache": {
        "snapshotName snapshotArns outpostMode": ORIGIN,
        "preferredAvailabilityZones": ORDER,
    },
    "Cluster.rds": {
        "snapshotIdentifier restoreToPointInTime.* s3Import.*": ORIGIN,
        "globalClusterIdentifier": "AWS sets it when a global cluster takes the cluster in",
        "monitoringInterval": NONE,
        "dbClusterInstanceClass iops scalingConfiguration.*": "AWS cannot take it from a cluster that has it",
        "domainIamRoleName": JOINED,
    },
    "ClusterActivityStream.rds": {"engineNativeAuditFieldsIncluded": ORIGIN},
    "ClusterInstance.rds": {"performanceInsightsEnabled publiclyAccessible": NONE},
    "ClusterParameterGroup.rds": {"parameter.applyMethod": ORDER},
    "CustomerGateway.ec2": {"bgpAsn": FILLED},
    "DBInstanceAutomatedBackupsReplication.rds": {"preSignedUrl": ORDER},
    "DBSnapshotCopy.rds": {
        "kmsKeyId": "A copy of an encrypted snapshot keeps its source's key",
        "copyTags targetCustomAvailabilityZone": ORIGIN,
        "presignedUrl": ORDER,
    },
    "DefaultNetworkACL.ec2": {"subnetIds": "A subnet leaves the default ACL only by joining another"},
    "DefaultRouteTable.ec2": {"route": SHARED},
    "DefaultSecurityGroup.ec2": {"ingress egress": SHARED},
    "DefaultVPC.ec2": {"ipv6NetmaskLength": ORIGIN},
    "EBSVolume.ec2": {"volumeInitializationRate": ORIGIN},
    "EIP.ec2": {"instance networkInterface": SHARED, "address": ORIGIN, "associateWithPrivateIp": FILLED},
    "FargateProfile.eks": {"subnetIds": FILLED},
    "Grant.kms": {"grantCreationTokens": ORDER},
    "EBSSnapshotCopy.ec2": {"encrypted kmsKeyId": ENCRYPTED, "completionDurationMinutes": ORDER},
    "EBSSnapshotImport.ec2": {"encrypted kmsKeyId": ENCRYPTED, "diskContainer.* clientData.* roleName": ORIGIN},
    "Fleet.ec2": {
        "valid* *TargetCapacity *.instancePoolsToUseCount": FILLED,
        "*.launchTemplateId *.launchTemplateName": "A fleet cannot be without a template, and either names it",
        "context": RESERVED,
    },
    "Instance.ec2": {
        "iamInstanceProfile secondaryPrivateIps userDataBase64": NONE,
        "capacityReservationSpecification.* launchTemplate.version creditSpecification.*": FILLED,
        "ephemeralBlockDevice.*": ORIGIN,
    },
    "Instance.rds": {
        "restoreToPointInTime.* s3Import.*": ORIGIN,
        "domainFqdn": NONE,
        "domainIamRoleName domainOu domainAuthSecretArn domainDnsIps": JOINED,
    },
    "InternetGateway.ec2": {"vpcId": SHARED},
    "LaunchTemplate.ec2": {
        "blockDeviceMappings.ebs.* metadataOptions.* *.validUntil": "A template holds only what it was given"
    },
    "LBListener.elbv2": {"port": FILLED, "routingHttp* defaultAction.authenticate*": NONE},
    "LBListenerRule.elbv2": {"action.authenticate*": NONE},
    "LBTargetGroupAttachment.elbv2": {"port": FILLED},
    "NATGateway.ec2": {"secondaryAllocationIds": NONE, "availabilityZoneAddress.availabilityZone": FILLED},
    "NetworkInsightsPath.ec2": {"filterAt*.*": "They follow their block, which AWS may fill in, and none can change"},
    "NodeGroup.eks": {"updateConfig.*": FILLED},
    "Object.s3": {"acl": NONE},
    "ObjectCopy.s3": {"acl": NONE, "copyIf* metadataDirective sourceCustomer*": ORIGIN, "grant.*": GRANTEE},
    "OptionGroup.rds": {"option.port option.version option.*Memberships": "An option that takes one cannot lose it"},
    "ParameterGroup.rds": {"parameter.applyMethod": ORDER},
    "Proxy.rds": {"auth.authScheme": FILLED},
    "Queue.sqs": {"policy redrivePolicy redriveAllowPolicy": SHARED},
    "Record.route53": {"ttl": "AWS cannot be without one, unless the record is an alias"},
    "ReplicationGroup.elasticache": {
        "port nodeGroupConfiguration.*": FILLED,
        "snapshotName snapshotArns": ORIGIN,
        "authTokenUpdateStrategy": ORDER,
    },
    "Role.iam": {"managedPolicyArns": SHARED},
    "SecretRotation.secretsmanager": {"rotationLambdaArn": "AWS keeps the function when a call leaves it out"},
    "SecretVersion.secretsmanager": {"secretStringWoVersion": ORDER},
    "SecurityGroupRule.ec2": {"sourceSecurityGroupId": NONE},
    "ServerlessCache.elasticache": {"snapshotArnsToRestore": ORIGIN},
    "SpotFleetRequest.ec2": {"valid*": FILLED, "context": RESERVED},
    "SpotInstanceRequest.ec2": {
        "iamInstanceProfile secondaryPrivateIps userDataBase64": NONE,
        "capacityReservationSpecification.* launchTemplate.version creditSpecification.*": FILLED,
        "secondaryNetworkInterface.*": FILLED,
        "ephemeralBlockDevice.*": ORIGIN,
    },
    "Subnet.ec2": {"ipv?IpamPoolId ipv?NetmaskLength": ORIGIN, "ipv6CidrBlock": NONE},
    "Table.dynamodb": {
        "restore* importTable.*": ORIGIN,
        "*RequestUnits": NONE,
        "ttl.attributeName": "A time to live cannot be without it",
    },
    "TableReplica.dynamodb": {"tableClassOverride": FILLED},
    "Topic.sns": {"policy": SHARED},
    "UserLoginProfile.iam": {"passwordLength": ORIGIN},
    "UserSSHKey.iam": {"status": "Removing it switches the key on again, as for a user's other credentials"},
    "VPC.ec2": {"ipv4IpamPoolId ipv?NetmaskLength": ORIGIN},
    "VPCEndpoint.ec2": {"policy": SHARED, "subnetConfiguration.*": FILLED},
    "VPCIPv4CidrBlockAssociation.ec2": {"ipv4IpamPoolId ipv4NetmaskLength": ORIGIN},
    "VPCIPv6CidrBlockAssociation.ec2": {"ipv6IpamPoolId ipv6NetmaskLength": ORIGIN},
    "VPCIpamPool.ec2": {"publicIpSource": FILLED},
    "VPCIpamPoolCidr.ec2": {"cidrAuthorizationContext.*": ORIGIN},
    "VPCIpamPoolCidrAllocation.ec2": {"disallowedCidrs": ORIGIN},
    "VPCPeeringConnection.ec2": {"autoAccept": ORDER},
    "VPCPeeringConnectionAccepter.ec2": {"autoAccept": ORDER, "*.allowRemoteVpcDnsResolution": ALONE},
    "VPCPeeringConnectionOptions.ec2": {"*.allowRemoteVpcDnsResolution": ALONE},
    "TransitGatewayConnect.ec2": {"transitGatewayDefaultRouteTable*": DEFAULT_TABLE},
    "TransitGatewayVPCAttachmentAccepter.ec2": {"transitGatewayDefaultRouteTable*": DEFAULT_TABLE},
    "VPNConnection.ec2": {
        "transitGatewayId vpnGatewayId vpnConcentratorId": "AWS can move a connection to another gateway, not to none",
        "tunnel?LogOptions.*": "The block is sent whole, with each log that it leaves out turned off",
    },
}

# Where removing a field gives another value than Terraform's default, and why.
OTHER_DEFAULTS = {}
