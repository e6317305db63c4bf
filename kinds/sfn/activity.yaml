kind: Activity
about: A kind of task that workers outside Step Functions ask for and carry out. Its name in AWS is the external name.
like: named
this: { activityArn: &arn "arn:{partition}:states:{region}:{account}:activity:{id}", resourceArn: *arn }
gone: ActivityDoesNotExist
create: { call: CreateActivity, taken: ActivityAlreadyExists }
read: { call: DescribeActivity, list: null }
import: { call: ListActivities, at: name }
delete: DeleteActivity
onDelete: noData
immutable: [encryptionConfiguration]
fields:
  id arn: { text: "{raw.activityArn}" }
