apiVersion: elasticache.aws.upbound.io/v1beta1
kind: Cluster
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    engine: redis
    engineVersion: "7.0"
    nodeType: cache.t4g.small
    numCacheNodes: 1
    port: 6380
    applyImmediately: true
---
changes:
  - maintenanceWindow: mon:01:00-mon:02:00
    snapshotRetentionLimit: 3
    snapshotWindow: 05:00-06:00
    securityGroupIds: [sg-2, sg-3]
    notificationTopicArn: arn:aws:sns:us-east-1:123456789012:cache
    autoMinorVersionUpgrade: "false"
    ipDiscovery: ipv6
  - { engineVersion: "7.1", parameterGroupName: tuned, nodeType: cache.m7g.large }
  - logDeliveryConfiguration:
      - { logType: engine-log, logFormat: text, destinationType: kinesis-firehose, destination: engine }
drifts:
  - snapshotRetentionLimit: 1
immutable: { port: 6381 }
samples:
  - values:
      logDeliveryConfiguration:
        - { logType: slow-log, logFormat: json, destinationType: cloudwatch-logs, destination: slow }
  - made: { engine: memcached, engineVersion: 1.6.22 }
    values: { numCacheNodes: 3, azMode: cross-az }
