apiVersion: kafka.aws.upbound.io/v1beta3
kind: Cluster
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    clusterName: events
    kafkaVersion: 3.8.x
    numberOfBrokerNodes: 2
    brokerNodeGroupInfo:
      instanceType: kafka.m7g.large
      clientSubnetsRefs: [{ name: a }, { name: b }]
      securityGroupsRefs: [{ name: brokers }]
      storageInfo: { ebsStorageInfo: { volumeSize: 100 } }
    clientAuthentication: { sasl: { iam: true, scram: true } }
---
needs:
  vpc: ec2/vpc
  a: { example: ec2/subnet, with: { cidrBlock: 10.0.0.0/24, availabilityZone: us-east-1a } }
  b: { example: ec2/subnet, with: { cidrBlock: 10.0.1.0/24, availabilityZone: us-east-1b } }
  brokers: ec2/security_group
  tuned: kafka/configuration
  other: { example: kafka/configuration, with: { name: other } }
changes:
  - { configurationInfo: { arn: "${other.arn}", revision: 1 }, numberOfBrokerNodes: 4 }
  - { configurationInfo: { arn: "${tuned.arn}" }, kafkaVersion: 3.9.x, storageMode: TIERED }
  - brokerNodeGroupInfo:
      instanceType: kafka.m7g.4xlarge
      storageInfo: { ebsStorageInfo: { volumeSize: 200, provisionedThroughput: { enabled: true, volumeThroughput: 250 } } }
  - brokerNodeGroupInfo:
      connectivityInfo:
        networkType: DUAL
        publicAccess: { type: SERVICE_PROVIDED_EIPS }
        vpcConnectivity: { clientAuthentication: { tls: true, sasl: { iam: true, scram: true } } }
    clientAuthentication:
      tls: { certificateAuthorityArns: [&authority "arn:aws:acm-pca:us-east-1:123456789012:certificate-authority/a"] }
  - { enhancedMonitoring: PER_BROKER, rebalancing: { status: PAUSED } }
drifts:
  - enhancedMonitoring: PER_TOPIC_PER_BROKER
immutable: { clusterName: orders }
samples:
  - values:
      openMonitoring: { prometheus: { jmxExporter: { enabledInBroker: true }, nodeExporter: { enabledInBroker: true } } }
      encryptionInfo: { encryptionInTransit: { clientBroker: TLS_PLAINTEXT } }
      brokerNodeGroupInfo:
        storageInfo: { ebsStorageInfo: { provisionedThroughput: { enabled: true, volumeThroughput: 250 } } }
  - values:
      loggingInfo:
        brokerLogs:
          cloudwatchLogs: { enabled: true, logGroup: brokers }
          firehose: { enabled: true, deliveryStream: brokers }
          s3: { enabled: true, bucket: logs, prefix: brokers/ }
    together: true
  - beside: { clientAuthentication: { sasl: { scram: null } } }
    values: { clientAuthentication: { unauthenticated: true, sasl: { scram: true }, tls: { certificateAuthorityArns: [*authority] } } }
    kept: [clientAuthentication clientAuthentication.sasl]
  - beside: { clientAuthentication: { unauthenticated: true, sasl: null } }
    values: { clientAuthentication: { sasl: { iam: true } } }
    kept: [clientAuthentication]
notCleared:
  clientAuthentication: A cluster cannot be left with no way in
