maintenanceWindow: The weekly time for held-back changes, such as sun:05:00-sun:09:00, in UTC.
snapshotRetentionLimit: Days for which daily snapshots are kept; 0 for none.
snapshotWindow: The daily time for them, such as 03:00-04:00, in UTC.
notificationTopicArn: The SNS topic for its events; empty for none.
securityGroupIds: The nodes' security groups.
autoMinorVersionUpgrade: "Whether AWS may raise the minor version: \"true\" or \"false\"."
ipDiscovery: "The addresses that clients are told: ipv4 or ipv6."
parameterGroupName: The engine's settings.
nodeType: The nodes' size, such as cache.t4g.small.
logDeliveryConfiguration: Where logs go. If this is set, others are stopped.
logDeliveryConfiguration.logType: Which log.
logDeliveryConfiguration.logFormat: Its format.
logDeliveryConfiguration.destinationType: Where it goes.
logDeliveryConfiguration.destination: The name of the log group or delivery stream.
subnetGroupName: The subnets of its nodes.
networkType: ipv4, ipv6 or dual_stack.
applyImmediately: Makes disruptive changes now, and not in the maintenance window.
