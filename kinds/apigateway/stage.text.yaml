stageName: The stage's name, which is the first part of the path in its URL.
deploymentId: The deployment that it serves. A reference follows each new one.
description: What the stage is for.
variables: Values that integrations and templates read as stageVariables.NAME.
documentationVersion: The version of the API's documentation that goes with it.
xrayTracingEnabled: Whether requests are traced with X-Ray.
cacheClusterEnabled: Whether it has a cache, which is billed by the hour.
cacheClusterSize: The cache's size in GB, as text. It counts only while the cache is on.
clientCertificateId: The certificate that it shows to HTTP back ends.
accessLogSettings: Logs each request. That needs the role of the region's Account.
accessLogSettings.destinationArn: The log group or Firehose stream that gets the lines.
accessLogSettings.format: One line, with variables such as $context.requestId.
canarySettings: Serves a share of the requests from another deployment.
canarySettings.deploymentId: That deployment.
canarySettings.percentTraffic: Its share, from 0 to 100.
canarySettings.stageVariableOverrides: The variables that differ for it.
canarySettings.useStageCache: Whether it uses the stage's cache.
arn: Its ARN.
executionArn: What the ARNs of its methods start with, in the policies that allow invoking them.
invokeUrl: Its URL.
webAclArn: The web ACL that guards it.
