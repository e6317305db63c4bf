apiVersion: kafka.aws.upbound.io/v1beta1
kind: Replicator
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    replicatorName: mirror
    serviceExecutionRoleArn: arn:aws:iam::123456789012:role/mirror
    kafkaCluster:
      - amazonMskCluster: { mskClusterArnRef: { name: events } }
        vpcConfig: { subnetIdsRefs: [{ name: a }, { name: b }], securityGroupsIdsRefs: [{ name: brokers }] }
      - amazonMskCluster: { mskClusterArnRef: { name: standby } }
        vpcConfig: { subnetIdsRefs: [{ name: a }, { name: b }], securityGroupsIdsRefs: [{ name: brokers }] }
    replicationInfoList:
      sourceKafkaClusterArnRef: { name: events }
      targetKafkaClusterArnRef: { name: standby }
      targetCompressionType: NONE
      topicReplication: [{ topicsToReplicate: [".*"] }]
      consumerGroupReplication: [{ consumerGroupsToReplicate: [".*"] }]
---
needs:
  vpc: ec2/vpc
  a: { example: ec2/subnet, with: { cidrBlock: 10.0.0.0/24, availabilityZone: us-east-1a } }
  b: { example: ec2/subnet, with: { cidrBlock: 10.0.1.0/24, availabilityZone: us-east-1b } }
  brokers: ec2/security_group
  events: kafka/cluster
  standby: { example: kafka/cluster, with: { clusterName: standby } }
changes:
  - replicationInfoList:
      topicReplication: [{ topicsToReplicate: [orders] }]
      consumerGroupReplication: [{ consumerGroupsToReplicate: [shop] }]
drifts:
  - replicationInfoList: { topicReplication: [{ topicsToReplicate: [sales] }] }
immutable: { replicatorName: copier }
samples:
  - values:
      replicationInfoList:
        topicReplication:
          - topicsToReplicate: [".*"]
            topicsToExclude: [scratch]
            copyAccessControlListsForTopics: false
            copyTopicConfigurations: false
            detectAndCopyNewTopics: false
        consumerGroupReplication:
          - consumerGroupsToReplicate: [".*"]
            consumerGroupsToExclude: [scratch]
            detectAndCopyNewConsumerGroups: false
            synchroniseConsumerGroupOffsets: false
  - values:
      logDelivery:
        replicatorLogDelivery:
          cloudwatchLogs: { enabled: true, logGroup: mirror }
          firehose: { enabled: true, deliveryStream: mirror }
          s3: { enabled: true, bucket: logs, prefix: mirror/ }
    together: true
notChanged:
  "*.startingPosition.type *.topicNameConfiguration.type *.consumerGroupOffsetSyncMode":
    Only a new replicator changes them, as test_kafka.py shows
