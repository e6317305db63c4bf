# What a ReplicationGroup and a Cluster share.
this: { ResourceName: "{raw.ARN}", ApplyImmediately: "{have.applyImmediately?}" }
# AWS lists the tags only of one that is available.
tags: { read: { call: ListTagsForResource }, put: AddTagsToResource, drop: RemoveTagsFromResource,
    from: tags.TagList.Tag }
pending: pending
atOnce: have.applyImmediately
onDelete:
  - { if: not have.finalSnapshotIdentifier,
      destroys: "Without finalSnapshotIdentifier, all its data is deleted and no snapshot is taken" }
  - { if: have.snapshotRetentionLimit, destroys: Its automatic snapshots are deleted }
onChange:
  - { fields: [engineVersion, nodeType], window: true, rolls: "The nodes are replaced, which drops their connections" }
  - { fields: engineVersion, when: version_falls, refused: AWS cannot lower the version }
  - { fields: snapshotRetentionLimit, if: "new < {old}", destroys: A shorter retention deletes the older snapshots }
# ElastiCache sets up the delivery of logs with the caller's own rights.
rights: [CreateSnapshot, iam:CreateServiceLinkedRole@elasticache.amazonaws.com, logs:CreateLogDelivery,
  logs:UpdateLogDelivery, logs:DeleteLogDelivery, logs:GetLogDelivery, logs:ListLogDeliveries, logs:PutResourcePolicy,
  logs:DescribeResourcePolicies, logs:DescribeLogGroups, firehose:TagDeliveryStream,
  iam:CreateServiceLinkedRole@delivery.logs.amazonaws.com]
fields:
  engine: { normal: normal_lower }
  engineVersion: { read: read_version, same: same_version }
  autoMinorVersionUpgrade: { same: same_upgrades }
  maintenanceWindow: { normal: normal_lower, send: PreferredMaintenanceWindow }
  notificationTopicArn: { read: read_topic }
  nodeType: { send: CacheNodeType }
  parameterGroupName: { normal: normal_lower, send: CacheParameterGroupName }
  subnetGroupName: { normal: normal_lower, send: CacheSubnetGroupName }
  logDeliveryConfiguration: { write: write_logs, unordered: true }
  logDeliveryConfiguration.logType: { itemKey: true }
  logDeliveryConfiguration.logType logDeliveryConfiguration.logFormat logDeliveryConfiguration.destinationType:
    { needed: true, enum: true }
  logDeliveryConfiguration.destination: { needed: true, read: read_destination, from: DestinationDetails }
