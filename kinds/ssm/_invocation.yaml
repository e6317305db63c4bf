# How a maintenance window's task is called.
needed: [automationParameters.parameter.values, runCommandParameters.parameter.values]
itemKey: [automationParameters.parameter.name, runCommandParameters.parameter.name]
omitZero: [automationParameters.documentVersion, lambdaParameters.clientContext, lambdaParameters.qualifier,
  runCommandParameters.documentHashType, runCommandParameters.documentVersion, runCommandParameters.outputS3Bucket,
  runCommandParameters.serviceRoleArn, runCommandParameters.timeoutSeconds, stepFunctionsParameters.name]
unset: { aws: [runCommandParameters.cloudwatchConfig.cloudwatchLogGroupName] }
fields:
  automationParameters: { member: Automation }
  lambdaParameters: { member: Lambda }
  runCommandParameters: { member: RunCommand }
  stepFunctionsParameters: { member: StepFunctions }
  automationParameters.parameter runCommandParameters.parameter:
    { member: Parameters, unordered: true, read: read_parameter_list, write: write_parameter_list }
  lambdaParameters.payloadSecretRef: { write: write_blob }
  runCommandParameters.cloudwatchConfig: { member: CloudWatchOutputConfig }
  runCommandParameters.outputS3Bucket: { member: OutputS3BucketName }
