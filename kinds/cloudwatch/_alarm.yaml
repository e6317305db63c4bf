# A put replaces whatever has the name, and drops what it leaves out.
like: tagged
is: [checkFirst]
identity: { by: name, at: AlarmName }
this: { AlarmName: "{id}", ResourceARN: "{raw.AlarmArn}" }
read: { call: DescribeAlarms, batch: AlarmNames, most: 100, with: { MaxRecords: 100 } }
delete: { call: DeleteAlarms, with: { AlarmNames.0: "{id}" }, gone: ResourceNotFound }
rights: [iam:CreateServiceLinkedRole@events.amazonaws.com,
  iam:CreateServiceLinkedRole@ssm.alarms.cloudwatch.amazonaws.com,
  iam:CreateServiceLinkedRole@ssm-incidents.alarms.cloudwatch.amazonaws.com]
omitZero: [alarmDescription]
unset: { clear: [actionsEnabled, alarmActions, okActions, insufficientDataActions, alarmDescription] }
fields:
  arn: { from: AlarmArn }
  actionsEnabled: { otherwise: true }
