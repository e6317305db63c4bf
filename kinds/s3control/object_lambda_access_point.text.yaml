name: The access point's name, unique in the account and region.
configuration: What it does.
configuration.supportingAccessPoint: The ARN of the access point that the functions read from.
configuration.cloudWatchMetricsEnabled: Publish metrics of its requests.
configuration.allowedFeatures: The partial reads that the functions can answer.
configuration.transformationConfiguration: The functions.
configuration.transformationConfiguration.actions: The calls that this function answers.
configuration.transformationConfiguration.contentTransformation: What answers them.
configuration.transformationConfiguration.contentTransformation.awsLambda: A function.
configuration.transformationConfiguration.contentTransformation.awsLambda.functionArn: The function's ARN.
configuration.transformationConfiguration.contentTransformation.awsLambda.functionPayload: Text that it gets with each request.
alias: A name that serves wherever a bucket's does.
arn: Its ARN.
