autoDeploy: Whether each change to the API goes live at once.
deploymentId: The deployment that it serves. With autoDeploy, AWS chooses that and this has no effect.
description: What it is for.
stageVariables: Values that integrations can use. A variable cannot be empty.
clientCertificateId: In a WebSocket API, the certificate that API Gateway shows to back ends.
accessLogSettings: A log with a line for each request.
accessLogSettings.destinationArn: The log group.
accessLogSettings.format: The line, with $context variables.
defaultRouteSettings: Settings for the routes that have none of their own.
defaultRouteSettings.throttlingRateLimit: The requests allowed each second. 0 allows none, and removing it changes nothing.
defaultRouteSettings.throttlingBurstLimit: The requests allowed at once. 0 allows none, and removing it changes nothing.
defaultRouteSettings.detailedMetricsEnabled: Whether each route has metrics of its own.
defaultRouteSettings.loggingLevel: In a WebSocket API, how much of its work is logged, ERROR, INFO or OFF.
defaultRouteSettings.dataTraceEnabled: In a WebSocket API, whether that log has whole messages.
routeSettings: Settings for single routes, which must exist.
routeSettings.routeKey: The route's key.
routeSettings.throttlingRateLimit: The requests allowed each second.
routeSettings.throttlingBurstLimit: The requests allowed at once.
routeSettings.detailedMetricsEnabled: Whether the route has metrics of its own.
routeSettings.loggingLevel: In a WebSocket API, how much of its work is logged, ERROR, INFO or OFF.
routeSettings.dataTraceEnabled: In a WebSocket API, whether that log has whole messages.
invokeUrl: Its URL.
arn: Its ARN.
executionArn: What the ARNs of its routes start with, in the policies that allow invoking them.
