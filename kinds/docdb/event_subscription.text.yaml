snsTopicArn: The topic that hears of them.
