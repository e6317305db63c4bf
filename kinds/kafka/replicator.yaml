kind: Replicator
about: Copies topics and consumer groups from one cluster to another. It lives in the target's region. The external name is its ARN.
like: tagged
identity: { at: replicatorArn, pattern: "arn:[^:]+:kafka:[^:]+:[0-9]+:replicator/.+" }
this: { replicatorArn: "{id}" }
lock: { from: currentVersion, send: currentVersion, stale: ConflictException }
create:
  call: CreateReplicator
  id: "{reply.replicatorArn}"
  taken: ConflictException
  with:
    replicationInfoList.0.topicReplication.copyAccessControlListsForTopics: true
    replicationInfoList.0.topicReplication.copyTopicConfigurations: true
    replicationInfoList.0.topicReplication.detectAndCopyNewTopics: true
    replicationInfoList.0.consumerGroupReplication.detectAndCopyNewConsumerGroups: true
    replicationInfoList.0.consumerGroupReplication.synchroniseConsumerGroupOffsets: true
# The source's region lists a reference to it, which is not the replicator.
read: { call: DescribeReplicator, list: null, where: &real not item.isReplicatorReference }
findByKey: { call: ListReplicators, value: "{key.replicatorName}", match: replicatorName, where: *real }
import: { call: ListReplicators, at: "", except: { foreign: item.isReplicatorReference }, name: "{item.replicatorArn}" }
states: { at: replicatorState, busy: [CREATING, UPDATING], unready: CREATING, failed: FAILED, deleting: DELETING,
    reason: stateInfo.message }
delete: { call: DeleteReplicator, with: { currentVersion: null } }
onDelete: noData
update:
  settings:
    call: UpdateReplicationInfo
    with: &pair { sourceKafkaClusterArn: "{have.replicationInfoList.sourceKafkaClusterArn}",
        targetKafkaClusterArn: "{have.replicationInfoList.targetKafkaClusterArn}" }
    plan: plan_settings
    fields: [replicationInfoList.topicReplication, replicationInfoList.consumerGroupReplication]
  logs: { call: UpdateReplicationInfo, with: *pair, together: true, fields: [logDelivery] }
prepare: prepare_replicator
rights: [iam:PassRole@kafka.amazonaws.com, iam:CreateServiceLinkedRole@kafka.amazonaws.com, ec2:DescribeSubnets,
  ec2:DescribeSecurityGroups, ec2:DescribeVpcs, ec2:CreateNetworkInterface, DescribeClusterV2, GetBootstrapBrokers]
key: [replicatorName]
needed: [serviceExecutionRoleArn, kafkaCluster.amazonMskCluster, kafkaCluster.amazonMskCluster.mskClusterArn,
  kafkaCluster.vpcConfig, kafkaCluster.vpcConfig.subnetIds, replicationInfoList.sourceKafkaClusterArn,
  replicationInfoList.targetKafkaClusterArn, replicationInfoList.targetCompressionType,
  replicationInfoList.topicReplication, replicationInfoList.topicReplication.topicsToReplicate,
  replicationInfoList.consumerGroupReplication, replicationInfoList.consumerGroupReplication.consumerGroupsToReplicate]
immutable: [replicatorName, description, serviceExecutionRoleArn, kafkaCluster, replicationInfoList.sourceKafkaClusterArn,
  replicationInfoList.targetKafkaClusterArn, replicationInfoList.targetCompressionType,
  &once [replicationInfoList.topicReplication.startingPosition,
    replicationInfoList.topicReplication.topicNameConfiguration,
    replicationInfoList.consumerGroupReplication.consumerGroupOffsetSyncMode]]
anyRegion: [kafkaCluster.amazonMskCluster.mskClusterArn, kafkaCluster.vpcConfig.subnetIds,
  kafkaCluster.vpcConfig.securityGroupsIds, replicationInfoList.sourceKafkaClusterArn]
unordered: [kafkaCluster]
notLateInit: [description, logDelivery]
enum: [replicationInfoList.targetCompressionType, replicationInfoList.topicReplication.startingPosition.type,
  replicationInfoList.topicReplication.topicNameConfiguration.type,
  replicationInfoList.consumerGroupReplication.consumerGroupOffsetSyncMode]
unset:
  clear: [description, logDelivery, replicationInfoList]
  aws: [*once, kafkaCluster.vpcConfig.securityGroupsIds]
fields:
  description: { from: replicatorDescription }
  kafkaCluster: { member: kafkaClusters }
  kafkaCluster.vpcConfig.securityGroupsIds: { member: securityGroupIds }
  logDelivery.replicatorLogDelivery: { like: logs }
  replicationInfoList: { send: replicationInfoList.0, from: replicationInfoList }
  replicationInfoList.sourceKafkaClusterArn: { from: sourceKafkaClusterAlias, read: read_aliased }
  replicationInfoList.targetKafkaClusterArn: { from: targetKafkaClusterAlias, read: read_aliased }
  replicationInfoList.topicReplication replicationInfoList.consumerGroupReplication:
    { listOfOne: true, fixed: fixed_settings }
  replicationInfoList.topicReplication.copyAccessControlListsForTopics: &on { cleared: true }
  replicationInfoList.topicReplication.copyTopicConfigurations: *on
  replicationInfoList.topicReplication.detectAndCopyNewTopics: *on
  replicationInfoList.consumerGroupReplication.detectAndCopyNewConsumerGroups: *on
  replicationInfoList.consumerGroupReplication.synchroniseConsumerGroupOffsets: *on
