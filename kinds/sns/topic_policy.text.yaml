arn: The topic's ARN.
owner: The account that has the topic.
