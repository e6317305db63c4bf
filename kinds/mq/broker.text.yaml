brokerName: Its name, unique in the account and region.
engineType: ActiveMQ or RabbitMQ.
engineVersion: Such as 5.19. Without a patch level, any will do.
autoMinorVersionUpgrade: AWS installs patches in the maintenance window. Newer versions require it.
hostInstanceType: The machine, such as mq.m5.large.
deploymentMode: SINGLE_INSTANCE, which is the default, ACTIVE_STANDBY_MULTI_AZ or CLUSTER_MULTI_AZ.
storageType: efs or ebs.
applyImmediately: Reboots the broker after a change, which otherwise waits for the maintenance window.
publiclyAccessible: It can be reached from the internet.
subnetIds: Its subnets; by default some of the default VPC.
securityGroups: The ids of its security groups.
configuration: The Configuration that it runs with; by default one that AWS makes.
configuration.id: Its id.
configuration.revision: Its revision. Without this the broker stays at the one that it got.
user: Its users. Any other is deleted, so put these in initProvider if there are User objects. RabbitMQ takes one, at
  the create only.
user.username: The user's name.
user.passwordSecretRef: The password, of 12 characters or more.
user.consoleAccess: The user can open ActiveMQ's web console.
user.groups: The user's groups in ActiveMQ.
user.replicationUser: Replication between regions runs as this user.
authenticationStrategy: simple or ldap.
ldapServerMetadata: The directory that the strategy ldap asks.
ldapServerMetadata.hosts: Its servers.
ldapServerMetadata.serviceAccountUsername: The distinguished name that the broker binds as.
ldapServerMetadata.serviceAccountPasswordSecretRef: That account's password.
ldapServerMetadata.userBase: The node under which users are searched for.
ldapServerMetadata.userSearchMatching: The filter that finds a user.
ldapServerMetadata.userSearchSubtree: That search goes down every level.
ldapServerMetadata.userRoleName: The attribute of a user that lists its groups.
ldapServerMetadata.roleBase: The node under which roles are searched for.
ldapServerMetadata.roleSearchMatching: The filter that finds a user's roles.
ldapServerMetadata.roleSearchSubtree: That search goes down every level.
ldapServerMetadata.roleName: The attribute of a role that has its name.
encryptionOptions: The key that its storage is encrypted with.
encryptionOptions.useAwsOwnedKey: The key is AWS's own, as it is by default without kmsKeyId.
encryptionOptions.kmsKeyId: The ARN of a key in this account.
logs: What goes to CloudWatch Logs.
logs.general: The broker's own log.
logs.audit: '"true" for a log of what administrators do. Only for ActiveMQ.'
maintenanceWindowStartTime: When AWS may reboot it each week.
maintenanceWindowStartTime.dayOfWeek: Such as MONDAY.
maintenanceWindowStartTime.timeOfDay: Such as 02:00.
maintenanceWindowStartTime.timeZone: Such as UTC or CET.
dataReplicationMode: CRDR makes it a replica of a broker in another region, and NONE ends that.
dataReplicationPrimaryBrokerArn: That broker.
resourceShareArns: Shares in RAM through which RabbitMQ reaches private networks.
