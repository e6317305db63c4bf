kafkaVersion: The version of Kafka, such as 3.9.x. It can only go up.
numberOfBrokerNodes: How many brokers it has, which is a multiple of the number of subnets.
brokerNodeGroupInfo: What the brokers are like.
brokerNodeGroupInfo.instanceType: Their size, such as kafka.m7g.large.
brokerNodeGroupInfo.clientSubnets: Two or three subnets, each in another zone.
brokerNodeGroupInfo.securityGroups: The groups that say who may reach them.
brokerNodeGroupInfo.azDistribution: Always DEFAULT, which spreads them evenly.
brokerNodeGroupInfo.ebsVolumeSize: What v1beta1 calls storageInfo.ebsStorageInfo.volumeSize. It counts if that is unset.
brokerNodeGroupInfo.storageInfo: Their storage.
brokerNodeGroupInfo.storageInfo.ebsStorageInfo: Each broker's volume.
brokerNodeGroupInfo.storageInfo.ebsStorageInfo.volumeSize: Its size in GiB. It can only grow.
brokerNodeGroupInfo.storageInfo.ebsStorageInfo.provisionedThroughput: More throughput than the volume comes with.
brokerNodeGroupInfo.storageInfo.ebsStorageInfo.provisionedThroughput.enabled: Whether it is bought.
brokerNodeGroupInfo.storageInfo.ebsStorageInfo.provisionedThroughput.volumeThroughput: How much, in MiB/s. It counts only with enabled.
brokerNodeGroupInfo.connectivityInfo: How they are reached. It is set once the cluster is active.
brokerNodeGroupInfo.connectivityInfo.networkType: IPV4 or DUAL.
brokerNodeGroupInfo.connectivityInfo.publicAccess: Access from the internet.
brokerNodeGroupInfo.connectivityInfo.publicAccess.type: DISABLED or SERVICE_PROVIDED_EIPS.
brokerNodeGroupInfo.connectivityInfo.vpcConnectivity: Access from other VPCs, through a VPCConnection.
brokerNodeGroupInfo.connectivityInfo.vpcConnectivity.clientAuthentication: Which of the cluster's ways to authenticate are open to those.
brokerNodeGroupInfo.connectivityInfo.vpcConnectivity.clientAuthentication.sasl: Those of SASL.
brokerNodeGroupInfo.connectivityInfo.vpcConnectivity.clientAuthentication.sasl.iam: IAM's.
brokerNodeGroupInfo.connectivityInfo.vpcConnectivity.clientAuthentication.sasl.scram: A name and a password.
brokerNodeGroupInfo.connectivityInfo.vpcConnectivity.clientAuthentication.tls: A client's certificate.
clientAuthentication: How clients prove who they are. A cluster that is made without it admits any client.
clientAuthentication.sasl: The ways of SASL.
clientAuthentication.sasl.iam: Admits IAM's identities.
clientAuthentication.sasl.scram: Admits the names and passwords of the associated secrets.
clientAuthentication.tls: Admits clients by their certificates.
clientAuthentication.tls.certificateAuthorityArns: The private authorities that sign those.
clientAuthentication.unauthenticated: Admits clients that prove nothing. Unset, it is off once another way is on.
configurationInfo: The brokers' settings. Removing it leaves those in force.
configurationInfo.arn: The Configuration that has them.
configurationInfo.revision: Which of its revisions. A later one is not taken up by itself.
encryptionInfo: What is encrypted.
encryptionInfo.encryptionAtRestKmsKeyArn: The key for the volumes, by default MSK's own.
encryptionInfo.encryptionInTransit: The traffic.
encryptionInfo.encryptionInTransit.clientBroker: That of clients. TLS, which is the default, TLS_PLAINTEXT or PLAINTEXT.
encryptionInfo.encryptionInTransit.inCluster: That between brokers, by default true.
enhancedMonitoring: How fine CloudWatch's metrics are. DEFAULT, PER_BROKER, PER_TOPIC_PER_BROKER or PER_TOPIC_PER_PARTITION.
openMonitoring: Metrics for other tools.
openMonitoring.prometheus: Those for Prometheus.
openMonitoring.prometheus.jmxExporter: Kafka's own.
openMonitoring.prometheus.jmxExporter.enabledInBroker: Whether the brokers serve them.
openMonitoring.prometheus.nodeExporter: The machines'.
openMonitoring.prometheus.nodeExporter.enabledInBroker: Whether the brokers serve them.
loggingInfo: Where logs go.
loggingInfo.brokerLogs: The brokers' logs.
storageMode: LOCAL, or TIERED to move old data to cheaper storage, from which there is no way back.
rebalancing: Moves partitions between Express brokers by itself.
rebalancing.status: ACTIVE or PAUSED.
bootstrapBrokers: The brokers that clients without TLS start from, parted by commas. The other such fields are for other clients.
currentVersion: Changes with each update. It is not Kafka's version.
