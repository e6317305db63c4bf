topicArn: The topic's ARN.
groupNames: The names of the groups. Other groups that notify the same topic are left alone.
notifications: The events, such as autoscaling:EC2_INSTANCE_LAUNCH.
