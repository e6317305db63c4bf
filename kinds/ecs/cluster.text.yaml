setting: Switches of the cluster. The account's default applies to one that is not given.
setting.name: Which switch.
setting.value: enhanced, enabled or disabled.
serviceConnectDefaults: What new services use for Service Connect.
serviceConnectDefaults.namespace: The ARN of a Cloud Map namespace.
configuration: How commands in containers are logged, and how storage is encrypted.
configuration.executeCommandConfiguration: The sessions of ECS Exec.
configuration.executeCommandConfiguration.kmsKeyId: The KMS key that encrypts a session's traffic.
configuration.executeCommandConfiguration.logging: DEFAULT uses each task's own log, and OVERRIDE logConfiguration.
configuration.executeCommandConfiguration.logConfiguration: Where sessions are recorded.
configuration.executeCommandConfiguration.logConfiguration.cloudWatchLogGroupName: An existing log group.
configuration.executeCommandConfiguration.logConfiguration.cloudWatchEncryptionEnabled: Demands that the group is
  encrypted.
configuration.executeCommandConfiguration.logConfiguration.s3BucketName: An existing bucket.
configuration.executeCommandConfiguration.logConfiguration.s3KeyPrefix: What the keys in it start with.
configuration.executeCommandConfiguration.logConfiguration.s3BucketEncryptionEnabled: Demands that the bucket is
  encrypted.
configuration.managedStorageConfiguration: The keys for storage that ECS provides.
configuration.managedStorageConfiguration.kmsKeyId: The KMS key for tasks' EBS volumes.
configuration.managedStorageConfiguration.fargateEphemeralStorageKmsKeyId: The KMS key for Fargate's scratch space.
arn: The cluster's ARN.
