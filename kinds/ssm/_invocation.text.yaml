runCommandParameters: For a RUN_COMMAND task.
runCommandParameters.parameter: The document's parameters.
runCommandParameters.parameter.name: The parameter's name.
runCommandParameters.parameter.values: Its values.
runCommandParameters.documentVersion: A number, $LATEST or $DEFAULT.
runCommandParameters.documentHash: The hash that the document must have.
runCommandParameters.documentHashType: Sha256 or Sha1.
runCommandParameters.comment: A note for people.
runCommandParameters.timeoutSeconds: How long the command may take to start.
runCommandParameters.outputS3Bucket: The bucket for the output.
runCommandParameters.outputS3KeyPrefix: What the objects' keys start with.
runCommandParameters.cloudwatchConfig: Output to CloudWatch Logs.
runCommandParameters.cloudwatchConfig.cloudwatchOutputEnabled: Whether there is any.
runCommandParameters.cloudwatchConfig.cloudwatchLogGroupName: The log group.
runCommandParameters.notificationConfig: Messages about the command's status.
runCommandParameters.notificationConfig.notificationArn: The SNS topic.
runCommandParameters.notificationConfig.notificationEvents: The statuses, such as Failed.
runCommandParameters.notificationConfig.notificationType: Command for one message,
    or Invocation for one for each instance.
runCommandParameters.serviceRoleArn: The role that may publish them.
automationParameters: For an AUTOMATION task.
automationParameters.documentVersion: A number, $LATEST or $DEFAULT.
automationParameters.parameter: The runbook's parameters.
automationParameters.parameter.name: The parameter's name.
automationParameters.parameter.values: Its values.
lambdaParameters: For a LAMBDA task.
lambdaParameters.payloadSecretRef: The Secret key that has the function's input.
lambdaParameters.clientContext: JSON in base64, for the function's context.
lambdaParameters.qualifier: The version or alias.
stepFunctionsParameters: For a STEP_FUNCTIONS task.
stepFunctionsParameters.inputSecretRef: The Secret key that has the execution's input.
stepFunctionsParameters.name: The execution's name.
