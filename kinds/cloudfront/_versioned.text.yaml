comment: What it is for.
arn: Its ARN.
etag: The version of its configuration.
callerReference: The token that it was created with.
