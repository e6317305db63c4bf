engine: Always docdb.
engineVersion: The version, such as 5.0.0. A later one in AWS is no difference.
allowMajorVersionUpgrade: Lets a change of engineVersion go to another major version.
applyImmediately: Applies changes at once. Otherwise those that interrupt wait for the maintenance window.
masterUsername: The first user's name. A restored cluster, or a global cluster's secondary, has its source's.
masterPasswordSecretRef: The Secret key that holds that user's password. A new value there changes the password.
autoGeneratePassword: Puts a random password into that key if it has none.
manageMasterUserPassword: Has AWS choose the password and keep it in Secrets Manager.
masterPasswordWoVersion: Has no effect.
snapshotIdentifier: The snapshot to make the cluster from.
restoreToPointInTime: Makes the cluster from another one as that was at some time.
restoreToPointInTime.sourceClusterIdentifier: That cluster, which must be of DocumentDB.
restoreToPointInTime.restoreToTime: The time, in RFC 3339.
restoreToPointInTime.useLatestRestorableTime: Takes the latest time that AWS can.
restoreToPointInTime.restoreType: full-copy, or copy-on-write for a clone.
globalClusterIdentifier: The global cluster that a new cluster joins. Removing the field takes the cluster out of it for good.
dbClusterParameterGroupName: The engine's settings, by default AWS's for the version.
storageType: standard, which is the default, or iopt1. AWS allows a move to iopt1 once in 30 days.
storageEncrypted: Encrypts the data at rest.
kmsKeyId: The key that encrypts it.
serverlessV2ScalingConfiguration: The capacity of its db.serverless instances. Once set, it cannot be taken away.
serverlessV2ScalingConfiguration.minCapacity: The least, in steps of 0.5 DCU.
serverlessV2ScalingConfiguration.maxCapacity: The most.
availabilityZones: Zones for its storage. AWS adds others until there are three.
dbSubnetGroupName: The subnets that its instances may be in.
vpcSecurityGroupIds: The groups that say who may connect.
networkType: IPV4 or DUAL.
port: The port that it listens on, by default 27017.
backupRetentionPeriod: For how many days it can be restored, by default 1.
preferredBackupWindow: When the daily backup runs, in UTC, such as 01:00-01:30.
preferredMaintenanceWindow: When it may be maintained, in UTC, such as mon:02:00-mon:03:00.
enabledCloudwatchLogsExports: The logs that go to CloudWatch, of audit and profiler.
deletionProtection: Makes AWS refuse a delete. Deleting the object never turns it off.
finalSnapshotIdentifier: The name of the snapshot that a delete leaves.
skipFinalSnapshot: Deletes the data with no snapshot. A delete waits until this or finalSnapshotIdentifier is set.
