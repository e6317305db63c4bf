arn: Its ARN.
