name: The stream's name.
arn: Its ARN.
