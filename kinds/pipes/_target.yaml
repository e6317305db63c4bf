whole: &blocks [batchJobParameters, cloudwatchLogsParameters, ecsTaskParameters, eventbridgeEventBusParameters,
  httpParameters,
  kinesisStreamParameters, lambdaFunctionParameters, redshiftDataParameters, sagemakerPipelineParameters,
  sqsQueueParameters,
  stepFunctionStateMachineParameters]
needed: [batchJobParameters.jobDefinition, batchJobParameters.jobName, kinesisStreamParameters.partitionKey,
  lambdaFunctionParameters.invocationType, stepFunctionStateMachineParameters.invocationType,
  redshiftDataParameters.database,
  redshiftDataParameters.sqls, sagemakerPipelineParameters.pipelineParameter.name,
  sagemakerPipelineParameters.pipelineParameter.value]
fields:
  batchJobParameters.containerOverrides: { like: container }
  ecsTaskParameters: { like: task }
  httpParameters: { like: http }
