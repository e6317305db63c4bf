kind: Cluster
about: A Kafka cluster with brokers of a chosen size. Deleting it destroys its topics. The external name is its ARN.
like: cluster
create: { call: CreateCluster, shape: shape_authentication }
read: ListClusters
findByKey: ListClusters
lock: { from: currentVersion, send: currentVersion, stale: ConflictException }
operation: { call: DescribeClusterOperation, with: { clusterOperationArn: "{progress.operation}" },
    states: { at: operationState, gone: UPDATE_COMPLETE, failed: UPDATE_FAILED, reason: errorInfo.errorString } }
# MSK takes one sort of change at a time. Access from outside needs authentication, so that goes first.
update:
  UpdateSecurity: { keep: &keep { operation: "{reply.clusterOperationArn}" }, together: true, changedOnly: true,
      shape: shape_authentication, fields: [clientAuthentication, encryptionInfo.encryptionInTransit.clientBroker] }
  UpdateBrokerType: { keep: *keep, fields: [brokerNodeGroupInfo.instanceType] }
  grow:
    fields: [brokerNodeGroupInfo.storageInfo.ebsStorageInfo.volumeSize]
    rules:
      - { if: "old > {new}", refuse: "{field} is {old} in AWS and {new} in the spec, and a volume cannot shrink: raise
          it, or leave it to an autoscaler by moving it to initProvider" }
      - { call: UpdateStorage, with: { volumeSizeGB: "{new}" }, keep: *keep }
  throughput: { call: UpdateStorage, keep: *keep, together: true, shape: shape_throughput,
      fields: [brokerNodeGroupInfo.storageInfo.ebsStorageInfo.provisionedThroughput] }
  UpdateBrokerCount: { keep: *keep, fields: [numberOfBrokerNodes] }
  UpdateMonitoring: { keep: *keep, together: true, fields: [enhancedMonitoring, openMonitoring] }
  logs: { call: UpdateMonitoring, keep: *keep, together: true, fields: [loggingInfo],
      with: { loggingInfo.authorizerLogs: "{raw.loggingInfo.authorizerLogs?}" } }
  UpdateClusterKafkaVersion: { keep: *keep, shape: shape_upgrade, fields: [kafkaVersion] }
  UpdateClusterConfiguration: { keep: *keep, fields: [configurationInfo] }
  UpdateStorage: { keep: *keep, fields: [storageMode] }
  UpdateRebalancing: { keep: *keep, fields: [rebalancing] }
  network: { call: UpdateConnectivity, keep: *keep, fields: [brokerNodeGroupInfo.connectivityInfo.networkType] }
  public: { call: UpdateConnectivity, keep: *keep, fields: [brokerNodeGroupInfo.connectivityInfo.publicAccess] }
  private: { call: UpdateConnectivity, keep: *keep, together: true,
      fields: [brokerNodeGroupInfo.connectivityInfo.vpcConnectivity] }
onChange:
  - fields: [brokerNodeGroupInfo.instanceType, kafkaVersion, configurationInfo, clientAuthentication,
      encryptionInfo.encryptionInTransit.clientBroker, brokerNodeGroupInfo.connectivityInfo.vpcConnectivity]
    rolls: The brokers restart, one at a time
  - { fields: kafkaVersion, when: version_falls, refused: AWS cannot lower the version }
  - { fields: brokerNodeGroupInfo.storageInfo.ebsStorageInfo.volumeSize, if: "new < {old}",
      refused: AWS cannot shrink a volume }
prepare: prepare_cluster
rights: [kms:DescribeKey, kms:CreateGrant, logs:CreateLogDelivery, logs:GetLogDelivery, logs:UpdateLogDelivery,
  logs:DeleteLogDelivery, logs:ListLogDeliveries, logs:DescribeResourcePolicies, logs:PutResourcePolicy,
  logs:DescribeLogGroups, firehose:TagDeliveryStream, s3:GetBucketPolicy, acm-pca:GetCertificateAuthorityCertificate,
  iam:CreateServiceLinkedRole@delivery.logs.amazonaws.com]
needed: [brokerNodeGroupInfo.clientSubnets, brokerNodeGroupInfo.instanceType, configurationInfo.arn,
  configurationInfo.revision]
immutable: [brokerNodeGroupInfo.azDistribution, brokerNodeGroupInfo.clientSubnets, brokerNodeGroupInfo.securityGroups,
  encryptionInfo.encryptionAtRestKmsKeyArn, encryptionInfo.encryptionInTransit.inCluster]
afterCreate: [brokerNodeGroupInfo.connectivityInfo]
whole: [configurationInfo]
notLateInit: [clientAuthentication, configurationInfo, encryptionInfo, loggingInfo, openMonitoring, rebalancing]
volatile: [storageMode]
local: [brokerNodeGroupInfo.ebsVolumeSize]
enum: [enhancedMonitoring, storageMode, rebalancing.status, encryptionInfo.encryptionInTransit.clientBroker,
  brokerNodeGroupInfo.connectivityInfo.networkType]
unset:
  clear: [clientAuthentication, enhancedMonitoring, openMonitoring, loggingInfo, encryptionInfo,
    brokerNodeGroupInfo.storageInfo.ebsStorageInfo.provisionedThroughput]
  aws: [brokerNodeGroupInfo, brokerNodeGroupInfo.storageInfo.ebsStorageInfo.provisionedThroughput.volumeThroughput,
    configurationInfo, encryptionInfo.encryptionAtRestKmsKeyArn, storageMode, rebalancing]
fields:
  kafkaVersion: { from: currentBrokerSoftwareInfo.kafkaVersion, sendUpdate: targetKafkaVersion }
  numberOfBrokerNodes: { sendUpdate: targetNumberOfBrokerNodes }
  enhancedMonitoring: { cleared: DEFAULT }
  configurationInfo: { from: currentBrokerSoftwareInfo }
  configurationInfo.arn: { from: configurationArn }
  configurationInfo.revision: { from: configurationRevision }
  encryptionInfo.encryptionAtRestKmsKeyArn: { member: encryptionAtRest.dataVolumeKMSKeyId, same: same_kms_key }
  encryptionInfo.encryptionInTransit.clientBroker: { cleared: TLS }
  encryptionInfo.encryptionInTransit.inCluster: { cleared: true }
  clientAuthentication.sasl.iam: { member: iam.enabled }
  clientAuthentication.sasl.scram: { member: scram.enabled }
  clientAuthentication.unauthenticated: { member: unauthenticated.enabled }
  # Authorities can stay listed while certificates are switched off.
  clientAuthentication.tls: { where: item.enabled }
  clientAuthentication.tls.certificateAuthorityArns: { member: certificateAuthorityArnList }
  loggingInfo.brokerLogs: { like: logs }
  brokerNodeGroupInfo.azDistribution: { member: brokerAZDistribution }
  brokerNodeGroupInfo.instanceType: { sendUpdate: targetInstanceType }
  brokerNodeGroupInfo.ebsVolumeSize: { type: number }
  brokerNodeGroupInfo.storageInfo.ebsStorageInfo.provisionedThroughput.enabled:
    sendUpdate: provisionedThroughput.enabled
  brokerNodeGroupInfo.storageInfo.ebsStorageInfo.provisionedThroughput.volumeThroughput:
    sendUpdate: provisionedThroughput.volumeThroughput
  brokerNodeGroupInfo.connectivityInfo.networkType: { otherwise: IPV4, sendUpdate: connectivityInfo.networkType }
  brokerNodeGroupInfo.connectivityInfo.publicAccess.type: { otherwise: DISABLED,
      choices: [DISABLED, SERVICE_PROVIDED_EIPS], sendUpdate: connectivityInfo.publicAccess.type }
  brokerNodeGroupInfo.connectivityInfo.vpcConnectivity.clientAuthentication.sasl.iam:
    { member: iam.enabled, sendUpdate: connectivityInfo.vpcConnectivity.clientAuthentication.sasl.iam.enabled }
  brokerNodeGroupInfo.connectivityInfo.vpcConnectivity.clientAuthentication.sasl.scram:
    { member: scram.enabled, sendUpdate: connectivityInfo.vpcConnectivity.clientAuthentication.sasl.scram.enabled }
  brokerNodeGroupInfo.connectivityInfo.vpcConnectivity.clientAuthentication.tls:
    { member: tls.enabled, sendUpdate: connectivityInfo.vpcConnectivity.clientAuthentication.tls.enabled }
  zookeeperConnectString zookeeperConnectStringTls: { read: read_sorted }
  bootstrapBrokers: { from: brokers.bootstrapBrokerString, read: read_sorted }
  bootstrapBrokersTls: { from: brokers.bootstrapBrokerStringTls, read: read_sorted }
  bootstrapBrokersSaslScram: { from: brokers.bootstrapBrokerStringSaslScram, read: read_sorted }
  bootstrapBrokersPublicTls: { from: brokers.bootstrapBrokerStringPublicTls, read: read_sorted }
  bootstrapBrokersPublicSaslIam: { from: brokers.bootstrapBrokerStringPublicSaslIam, read: read_sorted }
  bootstrapBrokersPublicSaslScram: { from: brokers.bootstrapBrokerStringPublicSaslScram, read: read_sorted }
  bootstrapBrokersVpcConnectivityTls: { from: brokers.bootstrapBrokerStringVpcConnectivityTls,
      read: read_sorted }
  bootstrapBrokersVpcConnectivitySaslIam: { from: brokers.bootstrapBrokerStringVpcConnectivitySaslIam,
      read: read_sorted }
  bootstrapBrokersVpcConnectivitySaslScram: { from: brokers.bootstrapBrokerStringVpcConnectivitySaslScram,
      read: read_sorted }
