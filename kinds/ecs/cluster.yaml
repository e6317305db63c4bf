kind: Cluster
about: A group of tasks and services. Its name in AWS is the external name.
is: [checkFirst]
identity: { by: name, at: clusterName, nameIn: name_in, pattern: "[A-Za-z0-9_-]{1,255}" }
this: { cluster: "{id}", clusterName: "{id}", resourceArn: "{raw.clusterArn}" }
gone: ClusterNotFoundException
create: CreateCluster
read: { call: DescribeClusters, with: { include: [CONFIGURATIONS, SETTINGS, TAGS] }, list: clusters, batch: clusters,
    most: 100 }
states: { at: status, busy: PROVISIONING, failed: FAILED, deleting: DEPROVISIONING, gone: INACTIVE }
import: { call: ListClusters, add: list_names }
delete: DeleteCluster
onDelete: noData
tags: { put: TagResource, drop: UntagResource }
update:
  UpdateCluster: [setting, serviceConnectDefaults]
  # ECS keeps a configuration that a call leaves out, so the default one is spelled out.
  configure: { call: UpdateCluster, with: { configuration.executeCommandConfiguration.logging: DEFAULT },
      fields: [configuration] }
rights: [iam:CreateServiceLinkedRole@ecs.amazonaws.com, kms:DescribeKey, kms:CreateGrant,
  kms:GenerateDataKeyWithoutPlaintext, servicediscovery:GetNamespace, servicediscovery:ListNamespaces,
  servicediscovery:CreateHttpNamespace]
needed: [setting.name, setting.value, serviceConnectDefaults.namespace]
itemKey: [setting.name]
unordered: [setting]
whole: [configuration]
enum: [setting.name, configuration.executeCommandConfiguration.logging]
unset: { clear: [configuration, serviceConnectDefaults], aws: [setting] }
fields:
  id arn: { text: "{raw.clusterArn}" }
  configuration.executeCommandConfiguration.logging: { cleared: DEFAULT }
  configuration.executeCommandConfiguration.logConfiguration.s3BucketEncryptionEnabled: { member: s3EncryptionEnabled }
  serviceConnectDefaults.namespace: { same: same_namespace }
