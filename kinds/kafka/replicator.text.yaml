replicatorName: A name that no other replicator of the account and region has.
description: What it is for.
serviceExecutionRoleArn: The role in which it reads and writes the clusters.
kafkaCluster: The source and the target, in any order.
kafkaCluster.amazonMskCluster: The cluster.
kafkaCluster.amazonMskCluster.mskClusterArn: Its ARN.
kafkaCluster.vpcConfig: Where the replicator reaches it from.
kafkaCluster.vpcConfig.subnetIds: The cluster's subnets.
kafkaCluster.vpcConfig.securityGroupsIds: The groups that the replicator has there.
replicationInfoList: What is copied, and which way.
replicationInfoList.sourceKafkaClusterArn: The cluster that is read.
replicationInfoList.targetKafkaClusterArn: The cluster that is written.
replicationInfoList.targetCompressionType: NONE, GZIP, SNAPPY, LZ4 or ZSTD.
replicationInfoList.topicReplication: The topics, in one item.
replicationInfoList.topicReplication.topicsToReplicate: Regular expressions for their names.
replicationInfoList.topicReplication.topicsToExclude: Regular expressions for those to leave out.
replicationInfoList.topicReplication.copyAccessControlListsForTopics: Copies their ACLs, by default true.
replicationInfoList.topicReplication.copyTopicConfigurations: Copies their settings, by default true.
replicationInfoList.topicReplication.detectAndCopyNewTopics: Takes up new ones, by default true.
replicationInfoList.topicReplication.startingPosition: Where in a topic it begins. It cannot be changed.
replicationInfoList.topicReplication.startingPosition.type: LATEST or EARLIEST.
replicationInfoList.topicReplication.topicNameConfiguration: What the copies are called. It cannot be changed.
replicationInfoList.topicReplication.topicNameConfiguration.type: PREFIXED_WITH_SOURCE_CLUSTER_ALIAS or IDENTICAL.
replicationInfoList.consumerGroupReplication: The consumer groups, in one item.
replicationInfoList.consumerGroupReplication.consumerGroupsToReplicate: Regular expressions for their names.
replicationInfoList.consumerGroupReplication.consumerGroupsToExclude: Regular expressions for those to leave out.
replicationInfoList.consumerGroupReplication.detectAndCopyNewConsumerGroups: Takes up new ones, by default true.
replicationInfoList.consumerGroupReplication.synchroniseConsumerGroupOffsets: Copies their offsets, by default true.
replicationInfoList.consumerGroupReplication.consumerGroupOffsetSyncMode: LEGACY or ENHANCED. It cannot be changed.
logDelivery: Where logs go.
logDelivery.replicatorLogDelivery: The replicator's logs.
