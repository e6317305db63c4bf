kind: ClusterActivityStream
about: Sends an Aurora cluster's activity to a Kinesis stream that RDS makes. The external name is the cluster's ARN.
# It is not disposable, since stopping it deletes the stream with its records.
identity: { by: key, form: "{resourceArn}", at: DBClusterArn }
this: { ResourceArn: "{id}", ApplyImmediately: true }
gone: DBClusterNotFoundFault
create: StartActivityStream
read: { call: DescribeDBClusters, with: { "Filters.Filter[].0.Name": db-cluster-id },
    batch: "Filters.Filter[].0.Values.Value[]", most: 50, where: item.ActivityStreamStatus = starting|started|stopping }
states: { at: ActivityStreamStatus, busy: starting, unready: starting, deleting: stopping }
import: { call: DescribeDBClusters, at: "", only: item.ActivityStreamStatus = starting|started,
    name: "{item.DBClusterArn}" }
delete: StopActivityStream
onDelete:
  - destroys: The Kinesis stream is deleted, with its records
  - restarts: The database may restart
checks:
  - if: want.resourceArn and not want.resourceArn = arn:*:cluster:* or want.resourceArn = *[A-Z]*
    refuse: resourceArn must be the ARN of a cluster, in lower case
rights: [kms:DescribeKey, kms:CreateGrant]
needed: [resourceArn, kmsKeyId]
immutable: [resourceArn, kmsKeyId, mode, engineNativeAuditFieldsIncluded]
unreadable: [engineNativeAuditFieldsIncluded]
unset: { aws: [engineNativeAuditFieldsIncluded] }
fields:
  resourceArn: { from: DBClusterArn }
  kmsKeyId: { from: ActivityStreamKmsKeyId, same: same_kms_key }
  mode: { from: ActivityStreamMode, enum: true }
  kinesisStreamName: { from: ActivityStreamKinesisStreamName }
