qualifier: One of its aliases; by default the unpublished version.
authorizationType: AWS_IAM demands signed requests. A URL that is created with NONE is opened to everyone, by two
  statements in the function's policy.
invokeMode: Whether the response is sent whole, or as it is written.
cors: What browsers on other origins may do.
cors.allowOrigins: The origins, or *.
cors.allowMethods: The methods that they may use, or *.
cors.allowHeaders: The headers that they may send.
cors.exposeHeaders: The headers that they may read.
cors.allowCredentials: Whether they may send cookies.
cors.maxAge: The seconds for which they may remember this.
functionUrl: The address.
urlId: The first label of its host.
functionArn: The ARN of what it invokes.
