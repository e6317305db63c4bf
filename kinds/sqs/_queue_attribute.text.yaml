queueUrl: The queue's URL.
