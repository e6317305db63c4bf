domainName: Its name, unique in the account and region.
engineVersion: Such as OpenSearch_2.19 or Elasticsearch_7.10. A change upgrades the domain in place.
clusterConfig: The nodes.
clusterConfig.instanceType: The machine of a data node, such as r6g.large.search.
clusterConfig.instanceCount: How many data nodes.
clusterConfig.dedicatedMasterEnabled: Further nodes manage the cluster.
clusterConfig.dedicatedMasterType: Their machine.
clusterConfig.dedicatedMasterCount: How many of them.
clusterConfig.warmEnabled: UltraWarm nodes hold indexes that are only read.
clusterConfig.warmType: Their machine.
clusterConfig.warmCount: How many of them.
clusterConfig.coldStorageOptions: Storage for indexes that no node has attached.
clusterConfig.coldStorageOptions.enabled: Whether it is on.
clusterConfig.zoneAwarenessEnabled: The nodes are spread over availability zones.
clusterConfig.zoneAwarenessConfig: How they are spread.
clusterConfig.zoneAwarenessConfig.availabilityZoneCount: Over 2 zones or 3.
clusterConfig.multiAzWithStandbyEnabled: One of three zones stands by.
clusterConfig.nodeOptions: Nodes with other roles.
clusterConfig.nodeOptions.nodeType: The role, such as coordinator.
clusterConfig.nodeOptions.nodeConfig: Those nodes.
clusterConfig.nodeOptions.nodeConfig.enabled: Whether there are any.
clusterConfig.nodeOptions.nodeConfig.type: Their machine.
clusterConfig.nodeOptions.nodeConfig.count: How many.
ebsOptions: The volume of each data node.
ebsOptions.ebsEnabled: Whether it has one.
ebsOptions.volumeType: Such as gp3.
ebsOptions.volumeSize: Its size in GiB.
ebsOptions.iops: Operations a second, for gp3 and io1.
ebsOptions.throughput: MiB a second, for gp3.
vpcOptions: Puts the domain in a VPC. Only a new domain can enter or leave one.
vpcOptions.subnetIds: A subnet for each zone.
vpcOptions.securityGroupIds: Its security groups; at first the VPC's default.
ipAddressType: ipv4 or dualstack. Only a new domain can go back to ipv4.
domainEndpointOptions: How clients connect.
domainEndpointOptions.enforceHttps: Plain HTTP is refused. A create that has this block does so by default.
domainEndpointOptions.tlsSecurityPolicy: The versions of TLS, such as Policy-Min-TLS-1-2-2019-07.
domainEndpointOptions.customEndpointEnabled: It also answers at a host name of yours.
domainEndpointOptions.customEndpoint: That host name.
domainEndpointOptions.customEndpointCertificateArn: An ACM certificate for it.
encryptAtRest: Encryption of what is stored.
encryptAtRest.enabled: Whether it is on. It cannot be turned off again.
encryptAtRest.kmsKeyId: The KMS key, which cannot be changed once encryption is on.
nodeToNodeEncryption: TLS between the nodes.
nodeToNodeEncryption.enabled: Whether it is on. It cannot be turned off again.
advancedSecurityOptions: Fine-grained access control.
advancedSecurityOptions.enabled: Whether it is on. It cannot be turned off again.
advancedSecurityOptions.anonymousAuthEnabled: Requests with no user are let in while roles are being set up.
advancedSecurityOptions.internalUserDatabaseEnabled: The cluster keeps users and passwords of its own.
advancedSecurityOptions.masterUserOptions: The user who has every right. AWS does not return it.
advancedSecurityOptions.masterUserOptions.masterUserArn: An IAM user or role.
advancedSecurityOptions.masterUserOptions.masterUserName: Or a user of the cluster's own.
advancedSecurityOptions.masterUserOptions.masterUserPasswordSecretRef: That user's password.
advancedSecurityOptions.jwtOptions: Sign-in with JSON Web Tokens.
advancedSecurityOptions.jwtOptions.enabled: Whether it is on.
advancedSecurityOptions.jwtOptions.publicKey: The key that verifies them, in PEM.
advancedSecurityOptions.jwtOptions.jwksUrl: Or where such keys are published.
advancedSecurityOptions.jwtOptions.rolesKey: The claim that has the roles.
advancedSecurityOptions.jwtOptions.subjectKey: The claim that has the user's name.
cognitoOptions: Sign-in to the dashboards through Cognito.
cognitoOptions.enabled: Whether it is on.
cognitoOptions.userPoolId: The user pool.
cognitoOptions.identityPoolId: The identity pool.
cognitoOptions.roleArn: The role that OpenSearch sets those up with.
identityCenterOptions: Access through IAM Identity Center.
identityCenterOptions.enabledApiAccess: Whether it is on.
identityCenterOptions.identityCenterInstanceArn: The instance of Identity Center.
identityCenterOptions.rolesKey: "What stands for a role: GroupName or GroupId."
identityCenterOptions.subjectKey: "What stands for a user: UserName, UserId or Email."
logPublishingOptions: Logs that go to CloudWatch Logs. The status has those that are on.
logPublishingOptions.logType: Such as INDEX_SLOW_LOGS or AUDIT_LOGS.
logPublishingOptions.cloudwatchLogGroupArn: The log group.
logPublishingOptions.enabled: Whether it is sent, as it is by default.
advancedOptions: Settings of the engine. One that is removed keeps its value.
aimlOptions: Features for machine learning.
aimlOptions.naturalLanguageQueryGenerationOptions: Queries written from plain language.
aimlOptions.naturalLanguageQueryGenerationOptions.desiredState: ENABLED or DISABLED.
aimlOptions.s3VectorsEngine: Vectors kept in S3.
aimlOptions.s3VectorsEngine.enabled: Whether it is on.
aimlOptions.serverlessVectorAcceleration: Vector indexes built on GPUs.
aimlOptions.serverlessVectorAcceleration.enabled: Whether it is on.
autoTuneOptions: Lets AWS tune memory and queues.
autoTuneOptions.desiredState: ENABLED or DISABLED.
autoTuneOptions.rollbackOnDisable: DEFAULT_ROLLBACK undoes the tuning when it is turned off, and NO_ROLLBACK does not.
autoTuneOptions.useOffPeakWindow: Tuning that copies the cluster waits for the off-peak window.
autoTuneOptions.maintenanceSchedule: Or for one of these.
autoTuneOptions.maintenanceSchedule.startAt: When it first opens, in RFC 3339.
autoTuneOptions.maintenanceSchedule.cronExpressionForRecurrence: When it opens again.
autoTuneOptions.maintenanceSchedule.duration: How long it stays open.
autoTuneOptions.maintenanceSchedule.duration.value: How many units.
autoTuneOptions.maintenanceSchedule.duration.unit: HOURS.
offPeakWindowOptions: The ten hours of a day in which AWS does its upkeep.
offPeakWindowOptions.enabled: Whether there is such a window.
offPeakWindowOptions.offPeakWindow: The window.
offPeakWindowOptions.offPeakWindow.windowStartTime: When it opens, in UTC.
offPeakWindowOptions.offPeakWindow.windowStartTime.hours: The hour.
offPeakWindowOptions.offPeakWindow.windowStartTime.minutes: The minute.
softwareUpdateOptions: Updates of AWS's own software.
softwareUpdateOptions.autoSoftwareUpdateEnabled: They are installed unasked.
deploymentStrategyOptions: How a change that copies the cluster gets its machines.
deploymentStrategyOptions.deploymentStrategy: Default or CapacityOptimized.
snapshotOptions: Daily snapshots, for versions before Elasticsearch 5.3.
snapshotOptions.automatedSnapshotStartHour: Their hour, in UTC.
accessPolicies: The access policy, which a DomainPolicy sets.
