targetArn: The stream that gets the events.
roleArn: The role with which CloudWatch Logs writes to it.
arn: The destination's ARN, which senders name in their subscription filters.
