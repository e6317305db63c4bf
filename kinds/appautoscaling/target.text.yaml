minCapacity: The least that it is scaled to. Put it in initProvider if a scheduled action moves it.
maxCapacity: The most that it is scaled to. Put it in initProvider if a scheduled action moves it.
roleArn: The role that does the scaling. AWS uses a service-linked role in its place wherever there is one.
suspendedState: What is paused.
suspendedState.dynamicScalingInSuspended: Policies do not scale it down.
suspendedState.dynamicScalingOutSuspended: Policies do not scale it up.
suspendedState.scheduledScalingSuspended: Scheduled actions do not run.
arn: The target's ARN.
