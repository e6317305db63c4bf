arn: The resource's ARN.
manageMasterUserPassword: Has RDS keep the password in Secrets Manager.
masterUserSecretKmsKeyId: The key that encrypts that secret.
passwordSecretRef: The master user's password. A new value is applied at once.
passwordWoSecretRef: The same, but left out of the connection Secret.
passwordWoVersion: "Not needed: a changed password is noticed without it."
autoGeneratePassword: Writes a random password to passwordSecretRef if that key is missing or empty.
username: The master user's name.
replicateSourceDb: Makes it a read replica of this identifier or ARN. Removing the field promotes it.
replicaMode: "For Oracle and Db2 replicas: mounted or open-read-only."
upgradeStorageConfig: Gives a new replica the latest file system layout.
snapshotIdentifier: The snapshot to make it from.
restoreToPointInTime: Makes it from another instance's backups.
restoreToPointInTime.restoreTime: The moment to go back to, in RFC 3339.
restoreToPointInTime.useLatestRestorableTime: Takes the latest moment instead.
restoreToPointInTime.sourceDbInstanceIdentifier: The source, by name.
restoreToPointInTime.sourceDbiResourceId: The source, by id.
restoreToPointInTime.sourceDbInstanceAutomatedBackupsArn: The source's replicated backups.
s3Import: Makes it from a MySQL backup in S3.
s3Import.bucketName: The bucket with the backup.
s3Import.bucketPrefix: What the backup's keys start with.
s3Import.ingestionRole: The ARN of the role that RDS reads it as.
s3Import.sourceEngine: "The engine that wrote it: mysql."
s3Import.sourceEngineVersion: That engine's version.
engine: The engine, such as postgres or mysql.
engineVersion: The least version, whole or as a prefix such as 16.
allowMajorVersionUpgrade: Lets engineVersion move to another major version.
instanceClass: The machine, such as db.t4g.micro.
parameterGroupName: Its engine settings.
optionGroupName: Its engine options.
licenseModel: How the engine is licensed.
allocatedStorage: GiB of storage. It can only grow.
maxAllocatedStorage: Lets AWS grow the storage up to this; 0 stops that.
storageType: standard, gp2, gp3, io1 or io2.
iops: "For gp3, io1 and io2: operations a second."
storageThroughput: "For gp3: MiB a second."
dedicatedLogVolume: Keeps the transaction log on a volume of its own.
multiAz: Keeps a standby in another zone.
storageEncrypted: Encrypts the storage.
kmsKeyId: The key that encrypts it.
dbName: A first database to make.
characterSetName: "For Oracle and SQL Server: the character set or collation."
ncharCharacterSetName: "For Oracle: the national character set."
timezone: "For SQL Server and Db2: the time zone."
customIamInstanceProfile: "For RDS Custom: the machine's instance profile."
engineLifecycleSupport: Whether it enters paid Extended Support.
availabilityZone: The zone of an instance with no standby.
dbSubnetGroupName: The subnets that it may be in.
vpcSecurityGroupIds: Its security groups.
port: The port that it listens on.
publiclyAccessible: Gives it a public address.
networkType: IPV4 or DUAL.
customerOwnedIpEnabled: "On an Outpost: gives it an address of your own network."
caCertIdentifier: The authority that signs its certificate.
iamDatabaseAuthenticationEnabled: Lets IAM identities sign in.
domain: The id of a managed Active Directory to join.
domainIamRoleName: The role to join it as.
domainFqdn: The name of your own Active Directory to join.
domainOu: The organisational unit in it.
domainAuthSecretArn: The secret with the account that joins it.
domainDnsIps: Its two DNS servers.
backupRetentionPeriod: Days for which backups are kept; by default 0, for none.
backupWindow: When backups start, such as 03:00-03:30 in UTC.
backupTarget: "Where backups are kept: region or outposts."
copyTagsToSnapshot: Gives snapshots its tags.
maintenanceWindow: When AWS may interrupt it, such as Mon:00:00-Mon:03:00 in UTC.
autoMinorVersionUpgrade: Lets AWS install minor versions.
applyImmediately: Applies disruptive changes now, not in the maintenance window.
blueGreenUpdate: Guards against downtime. trimtab makes no blue/green deployment.
blueGreenUpdate.enabled: Refuses each change that would interrupt the database.
enabledCloudwatchLogsExports: The logs that go to CloudWatch.
databaseInsightsMode: standard or advanced.
monitoringInterval: Seconds between Enhanced Monitoring samples; 0 for none.
monitoringRoleArn: The role that delivers them.
performanceInsightsEnabled: Records the load.
performanceInsightsKmsKeyId: The key that encrypts that record.
performanceInsightsRetentionPeriod: Days for which it is kept.
deletionProtection: Stops a delete. Switch it off before deleting the object.
finalSnapshotIdentifier: The name of the snapshot that a delete takes.
skipFinalSnapshot: Lets a delete go ahead with no snapshot.
deleteAutomatedBackups: Whether a delete takes the backups too; by default yes.
identifier: The name, unique in the region. A change moves the endpoint.
identifierPrefix: What a made-up identifier starts with; by default trimtab-.
address: Its host name.
endpoint: Its host name and port.
hostedZoneId: The Route 53 zone of that name.
listenerEndpoint: SQL Server's Always On listener.
listenerEndpoint.address: Its host name.
listenerEndpoint.hostedZoneId: The Route 53 zone of that name.
listenerEndpoint.port: Its port.
engineVersionActual: The version that is running.
latestRestorableTime: The latest moment that it can be restored to.
masterUserSecret: The password that RDS keeps.
masterUserSecret.kmsKeyId: The key that encrypts it.
masterUserSecret.secretArn: Its ARN.
masterUserSecret.secretStatus: Its state.
replicas: Its read replicas.
resourceId: The same as id.
status: Its state.
upgradeRolloutOrder: Its turn in automatic upgrades.
v1beta1.name: The older name of dbName.
