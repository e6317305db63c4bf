taskType: What sort of thing runs.
taskArn: The document's name, or the ARN of the function or state machine.
taskInvocationParameters: What it is called with.
targets: What it runs on, by the key WindowTargetIds or InstanceIds.
maxConcurrency: On how many targets it runs at once, as a number or a percentage.
maxErrors: After how many failures it stops, as a number or a percentage.
priority: Lower numbers run first.
cutoffBehavior: Whether a run goes on past the window's cutoff.
serviceRoleArn: The role that runs it.
windowTaskId: The task's id.
arn: The task's ARN.
