kind: LifecycleHook
about: Holds a group's instances as they launch or terminate. Its name in AWS is the external name.
like: in_group
this: { AutoScalingGroupName: "{key.autoscalingGroupName}", LifecycleHookName: "{id}" }
create: PutLifecycleHook
read: { call: DescribeLifecycleHooks, where: "item.LifecycleHookName = {id}" }
import: { call: DescribeLifecycleHooks, at: LifecycleHookName }
delete: DeleteLifecycleHook
update:
  put:
    together: true
    fields: [lifecycleTransition, defaultResult, heartbeatTimeout, notificationMetadata, notificationTargetArn, roleArn]
    rules:
      # AWS keeps metadata that a call leaves out, and refuses empty text. To delete the hook would end its waits.
      - if: field = notificationMetadata and not new
        refuse: "AWS cannot remove a hook's notificationMetadata: give other text, or make another hook"
      - { send: true, call: PutLifecycleHook, idempotent: true }
rights: [iam:PassRole@autoscaling.amazonaws.com]
omitZero: [notificationMetadata, roleArn]
zeroIsUnset: [heartbeatTimeout]
unset:
  clear: [heartbeatTimeout, notificationMetadata, notificationTargetArn, roleArn]
  aws: [defaultResult]
fields:
  defaultResult: { choices: [ABANDON, CONTINUE] }
  heartbeatTimeout: { otherwise: 3600 }
