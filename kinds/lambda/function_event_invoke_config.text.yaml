maximumRetryAttempts: How often a failed invocation is repeated, from 0 to 2.
maximumEventAgeInSeconds: How long an event may wait before it is dropped.
destinationConfig: Where a record of each invocation goes.
destinationConfig.onSuccess: For those that succeed.
destinationConfig.onSuccess.destination: The ARN of a queue, a topic, a function or an event bus.
destinationConfig.onFailure: For events that are given up.
destinationConfig.onFailure.destination: The ARN of a queue, a topic, a bucket, a function or an event bus.
