definition: The workflow in the Amazon States Language, as JSON. Its layout and the order of its keys make no difference.
roleArn: The role that its executions act as.
type: STANDARD, the default, or EXPRESS.
publish: Whether the create and each update publish a version. Switching it on publishes one too.
loggingConfiguration: What its executions write to CloudWatch Logs.
loggingConfiguration.level: ALL, ERROR, FATAL or OFF.
loggingConfiguration.includeExecutionData: Whether the log has each state's input and output.
loggingConfiguration.logDestination: The log group's ARN, with ":*" at its end.
tracingConfiguration: Tracing with X-Ray.
tracingConfiguration.enabled: Whether executions are traced.
stateMachineVersionArn: The newest published version.
revisionId: Changes with each update.
status: ACTIVE or DELETING.
