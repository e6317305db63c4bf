zoneId: The zone.
cloudwatchLogGroupArn: A log group in us-east-1, which a resource policy lets Route 53 write to.
arn: The configuration's ARN.
