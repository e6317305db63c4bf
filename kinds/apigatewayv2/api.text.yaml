name: What the API is called. Several may have one name.
protocolType: HTTP or WEBSOCKET.
description: What it is for.
version: A version label of your own.
routeSelectionExpression: What picks a message's route in a WebSocket API, such as $request.body.action.
apiKeySelectionExpression: Where a WebSocket API finds a request's API key.
ipAddressType: ipv4 or dualstack.
disableExecuteApiEndpoint: Whether it can be reached only through a custom domain name.
body: An OpenAPI document that takes the place of an HTTP API's routes and integrations. It is sent when it changes, and
  AWS is not compared with it.
failOnWarnings: Whether a body that AWS warns of is refused.
target: A URL or a function's ARN, for which AWS makes an integration, a route and a default stage. It can be changed
  later, but not added or removed.
routeKey: The key of the route that target makes. It is $default unless given.
credentialsArn: The role of the integration that target makes.
corsConfiguration: How an HTTP API answers browsers' requests from other origins.
corsConfiguration.allowOrigins: The origins that may call it.
corsConfiguration.allowMethods: The methods that they may use.
corsConfiguration.allowHeaders: The headers that they may send.
corsConfiguration.exposeHeaders: The headers that they may read.
corsConfiguration.allowCredentials: Whether they may send cookies and the like.
corsConfiguration.maxAge: The seconds for which a browser may remember this.
apiEndpoint: Its URL, without a stage.
arn: Its ARN.
executionArn: What the ARNs of its routes start with, in the policies that allow invoking them.
