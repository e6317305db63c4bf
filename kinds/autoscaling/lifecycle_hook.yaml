kind: LifecycleHook
about: Holds a group's instances as they launch or terminate. Its name in AWS is the external name.
like: in_group
this: { AutoScalingGroupName: "{key.autoscalingGroupName}", LifecycleHookName: "{id}" }
create: PutLifecycleHook
read: { call: DescribeLifecycleHooks, where: "item.LifecycleHookName = {id}" }
import: { call: DescribeLifecycleHooks, at: LifecycleHookName }
delete: DeleteLifecycleHook
update:
  PutLifecycleHook: { together: true,
      fields: [lifecycleTransition, defaultResult, heartbeatTimeout, notificationMetadata, notificationTargetArn,
          roleArn] }
rights: [iam:PassRole@autoscaling.amazonaws.com]
omitZero: [notificationMetadata, roleArn]
zeroIsUnset: [heartbeatTimeout]
unset:
  clear: [heartbeatTimeout, notificationMetadata, notificationTargetArn, roleArn]
  aws: [defaultResult]
fields:
  defaultResult: { choices: [ABANDON, CONTINUE] }
  heartbeatTimeout: { otherwise: 3600 }
