eventbridge: Send every event to EventBridge.
lambdaFunction: Functions to invoke.
lambdaFunction.lambdaFunctionArn: The function, which must let S3 invoke it.
queue: Queues to send to.
queue.queueArn: The queue, whose policy must admit S3.
topic: Topics to publish to.
topic.topicArn: The topic, whose policy must admit S3.
