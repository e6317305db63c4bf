# What provisioned and serverless clusters share. Each lists only its own sort, and so never touches the other.
like: tagged
identity: { at: clusterArn, pattern: "arn:[^:]+:kafka:[^:]+:[0-9]+:cluster/[^/]+/[^/]+" }
this: { clusterArn: "{id}" }
create: { id: "{reply.clusterArn}", taken: ConflictException }
read: { match: clusterArn, gone: null }
reads: { brokers: { call: GetBootstrapBrokers, if: not raw.state = CREATING|DELETING|FAILED and not deleting } }
findByKey: { value: "{key.clusterName}", match: clusterName }
states: { at: state, busy: [CREATING, UPDATING, HEALING, MAINTENANCE, REBOOTING_BROKER], unready: CREATING,
    failed: FAILED, deleting: DELETING, reason: stateInfo.message }
delete: { call: DeleteCluster, with: { currentVersion: null } }
onDelete: { destroys: "All its topics and their records are deleted, and MSK has no snapshots" }
rights: [iam:CreateServiceLinkedRole@kafka.amazonaws.com, ec2:DescribeSubnets, ec2:DescribeVpcs,
  ec2:DescribeSecurityGroups, ec2:DescribeRouteTables, ec2:DescribeVpcAttribute, ec2:DescribeVpcEndpoints]
key: [clusterName]
immutable: [clusterName]
fields:
  clusterUuid: { from: clusterArn, read: read_uuid }
  bootstrapBrokersSaslIam: { from: brokers.bootstrapBrokerStringSaslIam, read: read_sorted }
